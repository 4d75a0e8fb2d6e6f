/* The plain recursion's answer, printed as many programs and pasted by many hands. Whatever the
 * form, the reader must find exactly its numbers. */

#include "support/reference.h"
#include "texts.h"

#include <inttypes.h>
#include <string.h>

/* Any part may be NULL for none. In @row_start, @ stands for the row's number. */
typedef struct {
  const char *name;
  const char *before; /* the grid */
  const char *row_start;
  const char *cell_start;
  int width; /* of a number; negative to align left */
  char fill;
  const char *cell_end;
  const char *between; /* cells; NULL for a space */
  const char *row_end;
  const char *between_rows; /* NULL for a new line */
  const char *after;
  const char *mark; /* in place of the whole cell's number; NULL for 0 */
} Form;

static const Form forms[] = {
  { "spaces", .after = "\n" },
  { "tabs-after", .between = "\t", .row_end = "\t" },
  { "two-tabs", .between = "\t\t" },
  { "semicolons", .between = ";", .row_end = ";;", .between_rows = "\r\n", .after = "\r\n;;;\r\n" },
  { "quoted-csv", .before = "sep=,\n", .cell_start = "\"", .cell_end = "\"", .between = "," },
  { "no-break-spaces", .row_start = "\u00A0", .between = "\u00A0 " },
  { "latin-1-no-break-spaces", .between = "\xA0\xA0" },
  { "full-width", .before = "结果：", .between = "，\u3000", .mark = "－１" },
  { "left-aligned", .width = -5, .between = "" },
  { "zero-padded", .width = 4, .fill = '0' },
  { "old-mac", .between_rows = "\r" },
  { "doubled-returns", .between_rows = "\r\r\n", .after = "\r\n\032" },
  { "byte-order-mark", .before = "\xEF\xBB\xBF" },
  { "colors", .cell_start = "\033[1;3m", .width = 4, .cell_end = "\033[0m" },

  { "python-rows", .row_start = "[", .between = ", ", .row_end = "]" },
  { "python-rows-with-label", "board:", "[", .between = ", ", .row_end = "]" },
  { "python-strings", "[", "[", "'", .cell_end = "'", ", ", "]", ",\n ", "]", "X" },
  { "one-line", "board = [", "[", .between = ",", "]", ", ", "] in 3 ms" },
  { "tuples", "(", "(", .between = ", ", ")", ", ", ")" },
  { "c-array", "int a[8][8] = {\n", "  {", .between = ", ", "}", ",\n", ",\n};\n" },
  { "json", "{\n\"grid\": [\n", "[\n", .between = ",\n", "\n]", ",\n", "\n],\n\"k\": 3\n}" },
  { "numpy", "array([", "[", .width = 3, .cell_end = ".", ",", "]", ",\n  ", "], dtype=float32)" },
  { "numpy-scalars", "[", "[", "np.int64(", .cell_end = ")", ", ", "]", ", ", "]" },
  { "julia", "board = Int32[", .between_rows = "; ", .after = "]\n" },
  { "matlab", "A = [", .between = ",", .between_rows = ";", .after = "];\n21 tiles" },
  { "matlab-rows", "A = [\n", .row_end = ";", .after = "\n];" },
  { "semicolons-in-brackets", .row_start = "[ ", .between = " ; ", .row_end = " ]" },
  { "scientific", .cell_end = ".000000000000000000e+00" },
  { "cells-in-brackets", .cell_start = "[", .width = 3, .cell_end = "]", .between = "" },
  { "latex", "\\begin{tabular}{cccc}\n", .between = " & ", " \\\\", .after = "\n\\end{tabular}" },

  { "comment", .before = "# 8 by 8\n", .row_start = "# " },
  { "glued-comment", .row_start = "//" },
  { "block-comment", .row_start = "/* ", .row_end = " */" },
  { "log", .row_start = "2031-05-06 10:00:00,10@ [main] INFO  Board - " },
  { "log-with-tag", .row_start = "[main thread; pid 47] " },
  { "clock", .row_start = "10:00:00.@ " },
  { "logcat", .row_start = "05-06 4711 4711 I System.out: " },
  { "row-labels", .row_start = "Row @: " },
  { "row-numbers", .row_start = "@ | " },
  { "grep", .row_start = "@:" },

  { "label", .before = "Result: " },
  { "label-without-space", .before = "Result:" },
  { "label-without-colon", .before = "棋盘为" },
  { "unanswered-prompts", .before = "Enter k (1-10): Enter row and column ", .mark = "X" },
  { "prompts", "size: 8\nrow: 11\ncolumn: 10\n8 3 3\n", .after = "\n21 tiles in 0.003 s\n21\n" },
  { "gbk-prompts", .before = "\xC7\xEB\xCA\xE4\xC8\xEB\xA3\xBA"
                             "8\n\xBD\xE1\xB9\xFB\xA3\xBA" },
  { "trace", .before = "cover 0 0 1 2 8\ncover 0 0 1 2 4\ntile 1 at 3 3\ntile 2 at 1 1\n" },
  { "blank-lines", .before = "\n\n", .between_rows = "\n \n", .after = "\n\n21\n" },

  { "markdown", "```\n|:-:|---|\n", "| ", .between = " | ", " |", .after = "\n```", "**X**" },
  { "ascii-box", "+---+---+\n", "|", .width = 3, .between = "|", "|", "\n+---+---+\n", "\n+---+" },
  { "unicode-box", "┌───┬──┐\n", "│", .width = 3, .between = "│", "│", "\n├───┼──┤\n", "\n└──┘" },

  { "run-together", .width = 3, .between = "" },
  { "run-together-with-label", .before = "Result:", .width = 3, .between = "", .mark = "#" },
  { "hash-mark", .mark = "#" },
  { "word-mark", .mark = "None" },
  { "wide-mark", .mark = "■" },
  { "bar-mark", .mark = "|" },
  { "empty-field", .between = ",", .mark = "" },
  { "empty-field-among-tabs", .between = "\t", .row_end = "\t", .mark = "" },
  { "blank-column", .width = 4, .between = "", .mark = " " },
};

static const char *
or_else (const char *text, const char *otherwise)
{
  return text != NULL ? text : otherwise;
}

static void
append_cell (GString *text, const Form *form, uint64_t number)
{
  g_string_append (text, or_else (form->cell_start, ""));
  if (number == 0 && form->mark != NULL)
    g_string_append_printf (text, "%*s", form->width, form->mark);
  else
    g_string_append_printf (text, form->fill == '0' ? "%0*" PRIu64 : "%*" PRIu64, form->width,
                            number);
  g_string_append (text, or_else (form->cell_end, ""));
}

static char *
print_in_form (const Reference *reference, const Form *form, int32_t n_rows)
{
  GString *text = g_string_new (form->before);

  for (int32_t row = 0; row < n_rows; row++) {
    g_autoptr (GString) start = g_string_new (form->row_start);
    g_autofree char *number = g_strdup_printf ("%d", row + 1);

    g_string_replace (start, "@", number, 0);
    g_string_append (text, row > 0 ? or_else (form->between_rows, "\n") : "");
    g_string_append (text, start->str);
    for (int32_t column = 0; column < reference->side; column++) {
      g_string_append (text, column > 0 ? or_else (form->between, " ") : "");
      append_cell (text, form, reference_at (reference, row, column));
    }
    g_string_append (text, or_else (form->row_end, ""));
  }
  return g_string_free (g_string_append (text, or_else (form->after, "")), FALSE);
}

static void
assert_reads (const Form *form, TrominoBoard board)
{
  const TrominoOrder order = (TrominoOrder)g_test_rand_int_range (0, TROMINO_N_ORDERS);
  g_autoptr (Reference) reference = reference_new (board, order);
  g_autofree char *whole = print_in_form (reference, form, board.side);
  g_autofree char *cut = print_in_form (reference, form, board.side - 1);
  g_autoptr (TrominoVerdict) verdict = check_only_grid (whole);
  g_autoptr (TrominoVerdict) cut_verdict = check_only_grid (cut);

  if (verdict->likeness != TROMINO_LIKENESS_CALL_ORDER || verdict->columns != board.side ||
      !tromino_rect_contains (verdict->special, board.special))
    g_error ("Misread as %s:\n%s", report_on (whole), whole);
  g_assert_cmpstr (verdict->first, ==, "1");

  if (cut_verdict->n_faults == 0 || cut_verdict->columns != board.side)
    g_error ("Misread as %s:\n%s", report_on (cut), cut);
}

static void
test_form (gconstpointer form)
{
  for (int32_t i = 0; i < 4 * 4; i++)
    assert_reads (form, (TrominoBoard){ 4, { i / 4, i % 4 } });
  for (int32_t side = 8; side <= 32; side *= 2) {
    assert_reads (form, random_board (side));
    for (uint32_t corner = 0; corner < TROMINO_N_CORNERS; corner++)
      assert_reads (form, (TrominoBoard){ side, tromino_corner_offset (corner, side - 1) });
  }
}

static void
test_wide_encodings (void)
{
  static const char *const charsets[] = { "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE" };
  /* Long enough that characters straddle the pieces in which it is read. */
  const Form form = { .before = "\uFEFF结果\r\n", .between = "\u3000", .mark = "\U0001F600" };
  g_autoptr (Reference) reference = reference_new (random_board (128), TROMINO_ORDER_TEXTBOOK);
  g_autofree char *text = print_in_form (reference, &form, 128);

  for (size_t i = 0; i < G_N_ELEMENTS (charsets) + 2; i++) {
    /* The last two go without a mark, and start in ASCII. */
    const char *start = i < G_N_ELEMENTS (charsets) ? text : text + strlen (form.before) - 2;
    gsize length = 0;
    g_autofree char *wide = g_convert (start, -1, charsets[i % 4], "UTF-8", NULL, &length, NULL);
    g_autoptr (GError) error = NULL;
    g_autoptr (GPtrArray) verdicts = check_text (wide, (gssize)length, &error);

    g_assert_no_error (error);
    g_assert_cmpuint (verdicts->len, ==, 1);
    g_assert_cmpint (((TrominoVerdict *)verdicts->pdata[0])->likeness, ==,
                     TROMINO_LIKENESS_CALL_ORDER);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (forms); i++) {
    g_autofree char *path = g_strconcat ("/read-forms/", forms[i].name, NULL);

    g_test_add_data_func (path, &forms[i], test_form);
  }
  g_test_add_func ("/read-forms/wide-encodings", test_wide_encodings);
  return g_test_run ();
}
