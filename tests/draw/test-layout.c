/* Pages: when cells are snapped, when a board is coarsened, and what "auto" means. */

#include "draw/layout.h"
#include "support/subjects.h"

static TrominoLayout
page (int32_t side, TrominoMedium medium, double width)
{
  g_auto (TrominoSubject) subject = finished_subject ((TrominoBoard){ .side = side });

  return tromino_layout_page (&subject, &TROMINO_LOOK_DEFAULT, tromino_side_rect (side), medium,
                              width);
}

static void
test_images (void)
{
  static const struct {
    int32_t side;
    int32_t width;
    uint8_t shift;
    double cell;
  } cases[] = {
    { 64, 1600, 0, 24 }, { 256, 1600, 0, 6 },    { 256, 4096, 0, 16 },     { 256, 1024, 0, 4 },
    { 512, 1600, 1, 6 }, { 1024, 16384, 0, 16 }, { 1 << 30, 1600, 22, 6 },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    const TrominoLayout layout = page (cases[i].side, TROMINO_MEDIUM_IMAGE, cases[i].width);

    g_assert_cmpuint (layout.shift, ==, cases[i].shift);
    g_assert_cmpfloat (layout.cell, ==, cases[i].cell);
    g_assert_cmpfloat (layout.height, ==, cases[i].width);
  }
}

static void
test_any_width (void)
{
  for (int32_t i = 0; i < 500; i++) {
    const int32_t width = g_test_rand_int_range (64, 16385);
    const TrominoLayout layout =
        page (1 << g_test_rand_int_range (5, 31), TROMINO_MEDIUM_IMAGE, width);

    g_assert_cmpfloat (layout.cell, >=, TROMINO_MIN_CELL_PIXELS);
    g_assert_true (layout.shift == 0 || layout.cell < 2 * TROMINO_MIN_CELL_PIXELS);
    g_assert_cmpfloat (layout.plot.width, >=, 0.95 * width);
    g_assert_cmpfloat (layout.plot.x, >=, 0);
    g_assert_cmpfloat (layout.plot.x + layout.plot.width, <=, width);
  }
}

static void
test_vector_pages (void)
{
  g_assert_cmpint (page (256, TROMINO_MEDIUM_VECTOR, 340).region.columns, ==, 256);
  for (int32_t k = 9; k <= TROMINO_MAX_K; k++)
    g_assert_cmpint (page (1 << k, TROMINO_MEDIUM_VECTOR, 340).region.columns, ==, 64);
}

static void
test_auto (void)
{
  g_assert_cmpint (page (8, TROMINO_MEDIUM_VECTOR, 340).labels, ==, TROMINO_LABELS_CELLS);
  g_assert_cmpint (page (16, TROMINO_MEDIUM_VECTOR, 340).labels, ==, TROMINO_LABELS_TILES);
  g_assert_cmpint (page (17, TROMINO_MEDIUM_VECTOR, 340).labels, ==, TROMINO_LABELS_NONE);
  g_assert_cmpfloat (page (16, TROMINO_MEDIUM_VECTOR, 340).axis_size, >, 0);
  g_assert_cmpfloat (page (17, TROMINO_MEDIUM_VECTOR, 340).axis_size, ==, 0);
}

static void
test_other_sides_stay_fine (void)
{
  g_assert_cmpuint (page (100, TROMINO_MEDIUM_IMAGE, 200).shift, ==, 0);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/layout/images", test_images);
  g_test_add_func ("/layout/any-width", test_any_width);
  g_test_add_func ("/layout/vector-pages", test_vector_pages);
  g_test_add_func ("/layout/auto", test_auto);
  g_test_add_func ("/layout/other-sides-stay-fine", test_other_sides_stay_fine);
  return g_test_run ();
}
