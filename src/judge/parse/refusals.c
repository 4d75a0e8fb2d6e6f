/* A right answer that cannot be read must not be called invalid. So before a run that is no square
 * is passed on, it is searched for the signs of a misreading. */

#include "base/error.h"
#include "base/i18n.h"
#include "judge/parse/reader.h"

#define SPARE_SPACE "^ |  | $"
#define UNWRITTEN "^(?:[^\\w-]++|0\\b|-1\\b|None|null)*+$"

static const char past_z[] = N_ (
    "The grid at line %u has labels that are no text, as when letters run past z; print numbers instead.");
static const char outlines[] =
    N_ ("The drawing at line %u shows tiles by their outlines; print a label in every cell.");
static const char colors[] = N_ (
    "The cells at line %u differ only by color, if at all; print a number or a letter in each.");
static const char touching[] = N_ (
    "The numbers in line %u have run together in columns of unequal width; print them wider or with a space between.");
static const char words[] = N_ (
    "Line %u has words beside its cells, and it is unclear which are cells; print each row on a line of its own.");
static const char cut_short[] =
    N_ ("Line %u leaves cells out, with “...” in their place; print every cell.");
static const char blank[] =
    N_ ("Line %u lacks a cell or has a blank one; give the special square a mark.");
static const char signs[] =
    N_ ("Line %u seems to have a sign between its cells; print spaces or commas between them.");
static const char wrapped[] =
    N_ ("The row in line %u seems to go on in the next; print each row on a line of its own.");
const char tromino_row_too_many[] = N_ (
    "Line %u is either a row too many or other output; put a blank line between a grid and other numbers.");
static const char row_numbers[] = N_ (
    "Lines %u to %u have either a cell too many or row numbers; put a colon after a row’s number, or leave it out.");

bool
tromino_refuse (const char *message, const TrominoLine *lines, int32_t n_lines, GError **error)
{
  g_autoptr (GString) text = g_string_new (_ (message));
  g_autofree char *first = g_strdup_printf ("%u", lines->number);
  g_autofree char *last = g_strdup_printf ("%u", lines[n_lines - 1].number);

  g_string_replace (text, "%u", first, 1);
  g_string_replace (text, "%u", last, 1);
  g_set_error_literal (error, TROMINO_ERROR, TROMINO_ERROR_INVALID, text->str);
  return false;
}

const char *
tromino_find_hazard (const char *text)
{
  if (strchr (text, 0x7F) != NULL)
    return past_z;
  /* A rule with a hole in it: "+--+  +". */
  if ((strchr (text, '+') != NULL || strchr (text, 0xE2) != NULL) &&
      tromino_pattern_occurs ("[-─][+┼├┤┬┴] +[+|│┼┤]|[+|│┼├] +[+┼├][-─]", text))
    return outlines;
  return strstr (text, "\033[") != NULL ? colors : NULL;
}

/* Returns the reason why @row of a run that is no square may have been misread, or NULL. */
static const char *
doubt_row (const TrominoRun *run, int32_t row)
{
  const TrominoLine *line = &run->lines[row];
  const TrominoLine *other = &run->lines[row > 0 ? row - 1 : 1];
  const int32_t length = tromino_row_length (run, row);
  /* The same digits twice, as in "71010"; two points, as in "9.010.0"; or a mark after a number, as
   * in "17X". From about side 50, 1010 is one number, and from 500, so is 101101. */
  g_autofree char *touches = g_strdup_printf (
      "([a-zA-Z]\\d++|[1-9]\\d{%d,18})\\1|\\.0\\d+\\.|(?<![-\\w.:])\\d++[^][\\s,;|(){}.'\"]",
      1 + (run->n_rows > 50) + (run->n_rows > 500));

  if (length < MAX (run->n_rows, run->columns) && tromino_pattern_occurs (touches, line->body))
    return touching;
  if (strstr (line->body, " ...") != NULL)
    return cut_short;
  if (length >= 2 * run->n_rows - 1 &&
      tromino_pattern_occurs ("^\\W*\\w+ +([^\\w\\s]) +(?:\\S+ +\\1 +)*+\\S+\\W*$", line->body))
    return signs;
  if ((line->n_words > 0 || line->has_footer || line->prefix != tromino_run_middle (run)->prefix) &&
      (length != run->columns || line->n_tokens != other->n_tokens ||
       (line->n_words > 0 && run->n_rows == 2)))
    return words;
  if (other->n_tokens == line->n_tokens + 1 && tromino_pattern_occurs (SPARE_SPACE, line->body) &&
      (g_utf8_strlen (line->text, -1) + 1 >= g_utf8_strlen (other->text, -1) ||
       !tromino_pattern_occurs (SPARE_SPACE, other->body)))
    return blank;
  return NULL;
}

/* One row too many is a loop's mistake, on a large board or if nothing was written in it. Above a
 * small one it may be the input, and several may be a trace. A list of lists holds only rows. */
static bool
may_hold_other_output (const TrominoRun *run)
{
  const TrominoLine *lines = run->lines;

  if (strstr (lines->text, "[[") != NULL)
    return false;
  if (run->n_rows != run->columns + 1)
    return run->n_rows > run->columns;
  return run->columns == 2 || lines[0].prefix != lines[1].prefix ||
         (run->columns == 4 && !tromino_pattern_occurs (UNWRITTEN, lines[0].body) &&
          !tromino_pattern_occurs (UNWRITTEN, lines[4].body));
}

/* Whether the edge @column, next to the @inner one, looks like a margin of an unknown kind: it is
 * one sign or word throughout, or has words beside numbers. */
static bool
looks_like_margin (const TrominoRun *run, int32_t column, int32_t inner)
{
  const TrominoLabel top = tromino_run_cell (run, 0, column).label;
  const TrominoLabel bottom = tromino_run_cell (run, run->n_rows - 1, column).label;

  return !tromino_label_is_number (MAX (top, bottom)) && !tromino_label_is_filler (top) &&
         (top == bottom || tromino_label_is_number (tromino_run_cell (run, 1, inner).label));
}

/* Returns the reason why the shape of a run that is no square may be a misreading, or NULL. */
static const char *
doubt_shape (const TrominoRun *run)
{
  const TrominoLine *lines = run->lines;
  bool alternates = run->n_rows >= 4 && lines[0].n_tokens > lines[1].n_tokens;

  for (int32_t row = 0; row < run->n_rows; row++)
    alternates = alternates && lines[row].n_tokens == lines[row % 2].n_tokens;
  if (alternates)
    return wrapped;
  if (!run->is_ragged && run->columns > run->n_rows &&
      (tromino_run_counts_rows (run, 0, 0) != 0 || looks_like_margin (run, 0, 1) ||
       looks_like_margin (run, -1, -2)))
    return row_numbers;
  /* Only words can have kept a square from being taken as one. */
  return !run->is_ragged && run->n_rows == run->columns ? words : NULL;
}

/* Counts the rows of @run that have @text, and match @pattern too. Sets @found to the last. */
static int32_t
count_rows_with (const TrominoRun *run, const char *text, const char *pattern,
                 const TrominoLine **found)
{
  int32_t count = 0;

  for (const TrominoLine *line = run->lines; line < run->lines + run->n_rows; line++) {
    if (strstr (line->body, text) != NULL && tromino_pattern_occurs (pattern, line->body)) {
      *found = line;
      count++;
    }
  }
  return count;
}

/* A square may hide a cell too many in one row: "1-1" is two cells, and a bar, or the blank between
 * two commas or tabs, is one. If a second row has the like, it is a tile's label or a separator. */
static bool
is_square_readable (const TrominoRun *run, GError **error)
{
  const bool is_usual =
      run->split.width == 0 && run->split.delimiter == 0 && !run->split.only_spaces;
  const TrominoLine *line = NULL;

  if (run->split.width == 0 && count_rows_with (run, "-1", "\\w-1\\b", &line) == 1)
    return tromino_refuse (touching, line, 1, error);
  if (is_usual && (count_rows_with (run, ",,", ",,[^,\\s]", &line) == 1 ||
                   count_rows_with (run, "\t\t", "\\S\t\t\\S", &line) == 1 ||
                   count_rows_with (run, "|", "\\|", &line) == 1))
    return tromino_refuse (blank, line, 1, error);
  return true;
}

bool
tromino_run_is_readable (const TrominoRun *run, const char *hazard, GError **error)
{
  const TrominoLine *above = run->lines - 1;
  const TrominoLine *lost = NULL;
  const TrominoLine *beside = NULL;
  const char *doubt = NULL;

  if (run->columns > TROMINO_MAX_GRID_SIDE) {
    g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_LIMIT,
                 _ ("Line %u has more than %d cells, the largest side that can be checked."),
                 run->lines->number, TROMINO_MAX_GRID_SIDE);
    return false;
  }
  /* One tile takes two rows. In more, different bytes have become the same character. */
  if (count_rows_with (run, "\uFFFD", "", &lost) > 2)
    return tromino_refuse (past_z, run->lines, 1, error);
  if (run->is_square)
    return is_square_readable (run, error);
  if (hazard != NULL && hazard != colors)
    return tromino_refuse (hazard, run->lines, 1, error);
  for (int32_t row = 0; row < run->n_rows; row++) {
    doubt = doubt_row (run, row);
    if (doubt != NULL)
      return tromino_refuse (doubt, &run->lines[row], 1, error);
  }
  /* The row that it lacks may be in the line above, among words. */
  if (run->n_rows == run->columns - 1 && run->lines->gap <= run->lines[1].gap && !above->is_taken &&
      above->n_tokens > run->columns)
    return tromino_refuse (words, above, 1, error);
  beside = run->n_rows == run->columns ? tromino_find_row_beside (run) : NULL;
  if (beside != NULL)
    return tromino_refuse (tromino_row_too_many, beside, 1, error);
  doubt = doubt_shape (run);
  if (doubt != NULL)
    return tromino_refuse (doubt, run->lines, run->n_rows, error);
  if (!may_hold_other_output (run))
    return true;
  g_set_error (
      error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
      _ ("Lines %u to %u are %d rows of %d cells: either a grid has rows too many, or other output stands next to it without a blank line between."),
      run->lines->number, run->lines[run->n_rows - 1].number, run->n_rows, run->columns);
  return false;
}

bool
tromino_refuse_no_grid (const GArray *runs, const char *hazard, GError **error)
{
  char nothing[] = "";
  TrominoRun closest = { &(TrominoLine){ nothing, nothing, .number = 1 }, .n_rows = 1 };
  int32_t n_labels = 0;

  for (guint i = 0; i < runs->len; i++) {
    const TrominoRun *run = &g_array_index (runs, TrominoRun, i);

    closest = run->n_rows * run->columns >= closest.n_rows * closest.columns ? *run : closest;
  }
  n_labels = tromino_count_tokens (closest.lines->text, TROMINO_USUAL_SPLIT);
  if (hazard != NULL && (hazard != colors || closest.is_square || n_labels <= 1))
    return tromino_refuse (hazard, closest.lines, 1, error);
  if (n_labels == 0)
    return tromino_refuse (N_ ("No grid was found: the input holds no labels."), closest.lines, 1,
                           error);
  for (int32_t row = 0; row < closest.n_rows && closest.n_rows > 1; row++) {
    if (doubt_row (&closest, row) == touching)
      return tromino_refuse (touching, &closest.lines[row], 1, error);
  }
  g_set_error (
      error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
      ngettext (
          "No grid was found: line %u comes closest, with %d label, but makes no grid with the lines around it.",
          "No grid was found: line %u comes closest, with %d labels, but makes no grid with the lines around it.",
          (gulong)n_labels),
      closest.lines->number, n_labels);
  return false;
}
