/* Choosing a board in the real window, with real input. */

#include "app/harness.h"

static bool
is_solved (Harness *harness, int32_t side, int32_t row, int32_t column)
{
  return tromino_board_equal (tromino_model_get_solved_board (harness->model),
                              (TrominoBoard){ side, { row, column } });
}

static void
assert_description (Harness *harness, const char *description)
{
  harness_settle (harness);
  gtk_test_accessible_assert_property (harness->board_view, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       description);
  harness_assert_picture (harness);
}

static void
test_opening (Harness *harness)
{
  g_assert_true (harness_find_name (harness->window, "Board") == harness->board_view);
  g_assert_true (gtk_window_get_focus (harness->window) == GTK_WIDGET (harness->board_view));
  g_assert_cmpstr (gtk_window_get_title (harness->window), ==, "8 × 8 board · 21 tiles");
  assert_description (harness, "8 × 8 board, special square at row 5, column 6, step 5 of 5");
}

static void
test_set_k_and_click (Harness *harness)
{
  harness_type_into (harness_find_id (harness->window, "k_spin"), "4");
  WAIT_UNTIL (is_solved (harness, 16, 9, 11));
  harness_settle (harness);

  harness_point_at_cell (harness, 2, 13);
  harness_xdotool ("click 1");
  WAIT_UNTIL (is_solved (harness, 16, 2, 13));
  assert_description (harness, "16 × 16 board, special square at row 3, column 14, step 7 of 7");
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  harness_add ("/board/opening", test_opening);
  harness_add ("/board/set-k-and-click", test_set_k_and_click);
  return harness_run ();
}
