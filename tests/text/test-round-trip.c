/* Properties that join the writer, the reader and the checker. */

#include "base/error.h"
#include "support/reference.h"
#include "texts.h"

#include <inttypes.h>
#include <string.h>

static const uint64_t firsts[] = { 1, 1, 1, 0, 2, 10, 95, 100, 990, TROMINO_MAX_FIRST };

static TrominoBoard
random_board_with_tiling (int32_t largest_k)
{
  TrominoBoard board;

  do {
    board = random_board (g_test_rand_bit () ? 1 << g_test_rand_int_range (0, largest_k + 1)
                                             : g_test_rand_int_range (1, 1 << largest_k));
  } while (!tromino_board_has_tiling (board, NULL));
  return board;
}

static TrominoTextJob
random_job (uint32_t format)
{
  const TrominoBoard board = random_board_with_tiling (6);
  const TrominoOrder order = (TrominoOrder)g_test_rand_int_range (0, TROMINO_N_ORDERS);
  const uint64_t first = firsts[g_test_rand_int_range (0, G_N_ELEMENTS (firsts))];

  return (TrominoTextJob){ board, tromino_side_rect (board.side),
                           tromino_text_format_get (format, order, first), NULL };
}

/* A lone label is a board only if a side of 1 is demanded. */
static GPtrArray *
check_printed (const TrominoTextJob *job, const char *text, GError **error)
{
  return check_text_for (text, (TrominoDemand){ .side = job->board.side == 1 ? 1 : 0 }, error);
}

static void
assert_checks_as_valid (const TrominoTextJob *job, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) verdicts = check_printed (job, text, &error);
  const TrominoVerdict *verdict = verdicts->len == 1 && error == NULL ? verdicts->pdata[0] : NULL;

  if (verdict == NULL || verdict->n_faults != 0 || verdict->columns != job->board.side ||
      verdict->special.rows != 1 || !tromino_rect_contains (verdict->special, job->board.special) ||
      verdict->likeness == TROMINO_LIKENESS_NONE)
    g_error ("Misread as %s:\n%.2000s", report_on (text), text);

  /* Small boards fit several orders, so the one named must give the same text. */
  if (job->format.content == TROMINO_TEXT_GRID && job->board.side > 1) {
    TrominoTextJob named = *job;
    g_autofree char *again = NULL;

    g_assert_cmpint (verdict->likeness, ==, TROMINO_LIKENESS_CALL_ORDER);
    named.format.order = verdict->order;
    named.format.first = g_ascii_strtoull (verdict->first, NULL, 10);
    again = write_job (&named);
    g_assert_cmpstr (again, ==, text);
  }
}

static void
test_every_layout_is_valid (void)
{
  static const char *const marks[] = { "X", "#", "-7", ".", "hole", "黑", "?", "@@" };

  for (uint32_t round = 0; round < 100 * TROMINO_N_TEXT_LAYOUTS; round++) {
    TrominoTextJob job = random_job (round % TROMINO_N_TEXT_LAYOUTS);
    const char *mark = marks[g_test_rand_int_range (0, G_N_ELEMENTS (marks))];
    g_autofree char *text = NULL;

    if (g_test_rand_bit ())
      g_assert_true (tromino_text_format_set_mark (&job.format, mark, NULL));
    text = write_job (&job);
    assert_checks_as_valid (&job, text);
  }
}

static bool
is_ragged (const TrominoTextJob *job, const char *text)
{
  const size_t side = (size_t)job->board.side;

  return job->format.pad != 0 && strlen (text) != side * (side * job->format.pad + 1);
}

/* Numbers that overflow their columns are refused, unless all do so alike and can still be read. */
static void
assert_valid_or_refused (const TrominoTextJob *job)
{
  g_autofree char *text = write_job (job);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) verdicts = check_printed (job, text, &error);

  if (!is_ragged (job, text) || verdicts->len > 0)
    assert_checks_as_valid (job, text);
  else
    g_assert_error (error, TROMINO_ERROR, TROMINO_ERROR_INVALID);
}

static void
test_every_preset_is_valid (void)
{
  for (uint32_t round = 0; round < 20 * tromino_text_presets.length; round++) {
    const TrominoTextJob job =
        random_job (TROMINO_N_TEXT_LAYOUTS + round % tromino_text_presets.length);

    /* The list for 1 × 1 is empty. */
    if (job.format.content != TROMINO_TEXT_TILE_LIST || job.board.side > 1)
      assert_valid_or_refused (&job);
  }
}

static void
test_every_pad_is_valid_or_refused (void)
{
  for (uint32_t round = 0; round < 600; round++) {
    TrominoTextJob job = random_job (TROMINO_TEXT_ALIGNED);

    job.format.pad = (uint8_t)g_test_rand_int_range (1, round % 8 == 0 ? TROMINO_MAX_PAD + 1 : 5);
    assert_valid_or_refused (&job);
  }
}

/* In a long list, some neighboring lines are as long as they are many. */
static void
test_long_list_is_no_grid (void)
{
  const TrominoTextJob job = {
    { 1024, { 4, 6 } },
    tromino_side_rect (1024),
    { .content = TROMINO_TEXT_TILE_LIST, .layout = TROMINO_TEXT_SPACES, .base = 1 },
    NULL
  };

  assert_valid_or_refused (&job);
}

static void
assert_every_pad (TrominoBoard board, uint8_t max_pad)
{
  for (uint32_t i = 0; i < TROMINO_N_ORDERS * G_N_ELEMENTS (firsts); i++) {
    TrominoTextJob job = { board, tromino_side_rect (board.side),
                           tromino_text_format_get (TROMINO_TEXT_ALIGNED, i % TROMINO_N_ORDERS,
                                                    firsts[i / TROMINO_N_ORDERS]),
                           NULL };

    for (job.format.pad = 1; job.format.pad <= max_pad; job.format.pad++)
      assert_valid_or_refused (&job);
  }
}

/* The fewer the cells, the more easily pieces of their numbers make tiles by chance. "-m thorough"
 * tries more. */
static void
test_every_pad_on_small_boards (void)
{
  for (int32_t side = 2; side <= (g_test_thorough () ? 16 : 8); side++) {
    for (int32_t i = 0; i < side * side; i++) {
      const TrominoBoard board = { side, { i / side, i % side } };

      if (tromino_board_has_tiling (board, NULL))
        assert_every_pad (board, side <= (g_test_thorough () ? 8 : 4) ? TROMINO_MAX_PAD : 3);
    }
  }
}

/* Where numbers of unequal width touch, some of the lines can be equally long, and make a square of
 * their own by chance. */
static void
test_no_square_is_cut_out (void)
{
  assert_every_pad ((TrominoBoard){ 37, { 5, 32 } }, 3);
  assert_every_pad ((TrominoBoard){ 44, { 10, 3 } }, 3);
}

static char *
print_reference (const Reference *reference)
{
  GString *text = g_string_new (NULL);

  for (int32_t i = 0; i < reference->side * reference->side; i++)
    g_string_append_printf (text, "%" PRIu64 "%c", reference->numbers[i],
                            (i + 1) % reference->side == 0 ? '\n' : ' ');
  return g_string_free (text, FALSE);
}

static Reference *
random_reference (int32_t least_k)
{
  return reference_new (random_board (1 << g_test_rand_int_range (least_k, 7)),
                        (TrominoOrder)g_test_rand_int_range (0, TROMINO_N_ORDERS));
}

/* On 4 × 4 the one center tile is then a valid tile 0, which is why this bug goes unnoticed. */
static void
test_unwritten_center_tiles (void)
{
  for (int32_t round = 0; round < 100; round++) {
    g_autoptr (Reference) reference = random_reference (3);
    g_autoptr (TrominoVerdict) verdict = NULL;
    g_autofree char *text = NULL;
    int64_t holes = 0;

    for (int32_t i = 0; i < reference->side * reference->side; i++) {
      if (reference->numbers[i] != 0 && reference->calls[reference->numbers[i]].side > 2) {
        reference->numbers[i] = 0;
        holes++;
      }
    }
    text = print_reference (reference);
    verdict = check_only_grid (text);

    /* The special square counts among the holes where it touches one. */
    holes += tromino_rect_is_empty (verdict->special) ? 1 : 0;
    for (guint i = 0; i < verdict->faults->len; i++) {
      const TrominoFault *fault = &g_array_index (verdict->faults, TrominoFault, i);

      g_assert_cmpint (fault->kind, ==, TROMINO_FAULT_UNCOVERED);
      g_assert_cmpuint (reference_at (reference, fault->cell.row, fault->cell.column), ==, 0);
      holes -= fault->n_cells;
    }
    g_assert_cmpint (holes, ==, 0);
  }
}

static void
assert_change_is_named (Reference *reference, TrominoCell cell, uint64_t number)
{
  uint64_t *changed = &reference->numbers[cell.row * reference->side + cell.column];
  const uint64_t original = *changed;
  g_autoptr (TrominoVerdict) verdict = NULL;
  g_autofree char *text = NULL;
  bool named = false;

  *changed = number;
  text = print_reference (reference);
  *changed = original;
  verdict = check_only_grid (text);

  for (guint i = 0; i < verdict->faults->len; i++) {
    const TrominoFault *fault = &g_array_index (verdict->faults, TrominoFault, i);

    /* A tile that took the special square may be an L without one of its own cells just as well. */
    if (fault->kind == TROMINO_FAULT_TILE && fault->label == (int64_t)number)
      named = original != 0 ? tromino_cell_equal (fault->cell, cell)
                            : tromino_rect_contains (fault->bounds, cell);
  }
  if (!named || verdict->n_faults != 2)
    g_error ("Row %d, column %d is not in %s:\n%.2000s", cell.row + 1, cell.column + 1,
             report_on (text), text);
}

static void
test_one_changed_cell (void)
{
  static const TrominoCell steps[] = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } };

  for (int32_t side = 4; side <= 16; side *= 2) {
    g_autoptr (Reference) reference = reference_new (random_board (side), TROMINO_ORDER_TEXTBOOK);

    for (int32_t i = 0; i < side * side * 4; i++) {
      const TrominoCell cell = { i / 4 / side, i / 4 % side };
      const TrominoCell other = tromino_cell_add (cell, steps[i % 4]);
      const uint64_t number = tromino_rect_contains (tromino_side_rect (side), other)
                                  ? reference_at (reference, other.row, other.column)
                                  : 0;

      if (number != 0 && number != reference_at (reference, cell.row, cell.column))
        assert_change_is_named (reference, cell, number);
    }
  }
}

/* Wherever a text is cut, it is never taken for a smaller board or passed in silence. */
static void
test_cut_anywhere (void)
{
  const int32_t special = g_test_rand_int_range (0, 8 * 8 - 1);
  g_autoptr (Reference) reference =
      reference_new ((TrominoBoard){ 8, { special / 8, special % 8 } }, TROMINO_ORDER_TEXTBOOK);
  g_autofree char *text = print_reference (reference);

  /* From four numbers on, since three in a line are a list of one tile. */
  for (size_t length = 7; length < strlen (text) - 1; length++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (GPtrArray) verdicts = check_text (text, (gssize)length, &error);
    /* A row that lacks only its last cell could have a blank mark there, and is refused. */
    const bool lacks_last_cell =
        text[length - 1] == ' ' && text[length + strcspn (text + length, " \n")] == '\n';

    g_assert_cmpuint (verdicts->len, ==, error == NULL ? 1 : 0);
    g_assert_true (error == NULL || length < strlen (text) / 2 || lacks_last_cell);
    if (error == NULL) {
      g_assert_cmpint (((TrominoVerdict *)verdicts->pdata[0])->columns, ==, 8);
      g_assert_cmpint (((TrominoVerdict *)verdicts->pdata[0])->n_faults, >, 0);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/round-trip/every-layout-is-valid", test_every_layout_is_valid);
  g_test_add_func ("/round-trip/every-preset-is-valid", test_every_preset_is_valid);
  g_test_add_func ("/round-trip/long-list-is-no-grid", test_long_list_is_no_grid);
  g_test_add_func ("/round-trip/every-pad-is-valid-or-refused", test_every_pad_is_valid_or_refused);
  g_test_add_func ("/round-trip/every-pad-on-small-boards", test_every_pad_on_small_boards);
  g_test_add_func ("/round-trip/no-square-is-cut-out", test_no_square_is_cut_out);
  g_test_add_func ("/round-trip/unwritten-center-tiles", test_unwritten_center_tiles);
  g_test_add_func ("/round-trip/one-changed-cell", test_one_changed_cell);
  g_test_add_func ("/round-trip/cut-anywhere", test_cut_anywhere);
  return g_test_run ();
}
