/* The legend names real sides, and only colors that the figure has. */

#include "draw/legend.h"
#include "support/subjects.h"

static void
test_entries (void)
{
  static const struct {
    int32_t side;
    TrominoStyle style;
    uint8_t shift;
    const char *entries;
  } cases[] = {
    { 1, TROMINO_STYLE_LEVELS, 0, "" },
    { 8, TROMINO_STYLE_LEVELS, 0, "2|4|8|" },
    { 64, TROMINO_STYLE_LEVELS, 0, "2|4|8|16|32|64|" },
    { 1 << 17, TROMINO_STYLE_LEVELS, 10, "2048|4096|8192|16384|32768|65536 and up|" },
    { 16, TROMINO_STYLE_PRINT, 0, "2|4|8 and up|" },
    { 8, TROMINO_STYLE_THREE_COLOR, 0, "2|2|4 and up|" },
    { 14, TROMINO_STYLE_LEVELS, 0, "0|1|" },
    { 25, TROMINO_STYLE_LEVELS, 0, "0|" },
    { 14, TROMINO_STYLE_THREE_COLOR, 0, "Top left|Top right|Bottom left|Bottom right|" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (TrominoSubject) subject = finished_subject ((TrominoBoard){ .side = cases[i].side });
    g_autoptr (TrominoLegend) legend = tromino_legend_new (
        &subject, &(const TrominoLook){ .style = cases[i].style }, cases[i].shift);
    g_autoptr (GString) entries = g_string_new (NULL);

    for (guint j = 0; j < legend->entries->len; j++)
      g_string_append_printf (entries, "%s|",
                              g_array_index (legend->entries, TrominoLegendEntry, j).text);
    g_assert_cmpstr (entries->str, ==, cases[i].entries);
  }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/legend/entries", test_entries);
  return g_test_run ();
}
