/* Each way to split lines is tried in turn, and takes the lines that it makes a square of. So a way
 * is chosen because it makes rows equally long, and for nothing else. The lines that are left are
 * gathered loosely into runs, which may be ragged. */

#include "core/board.h"
#include "judge/parse/reader.h"

static const TrominoSplit splits[] = {
  { 0 },          /* the usual */
  { .width = 1 }, /* columns.c finds the real width */
  { .delimiter = ',' },
  { .delimiter = ';' },
  { .delimiter = '|' },
  { .only_spaces = true },
  { .delimiter = '\t' },
};

typedef struct {
  GArray *runs;
  TrominoLine *first;
  TrominoLine *end;
  TrominoSplit split;
} Search;

/* Whether @line is a row like the one before. One word in a row may be the special square. */
static bool
is_like_previous (const Search *search, const TrominoLine *line)
{
  const TrominoLine *before = line - 1;

  if (before->is_taken || line->is_taken || line->n_tokens != before->n_tokens ||
      line->n_tokens < 2)
    return false;
  /* Letters that touch may look like prose, as "BB?C" does, but have no colon. */
  if (search->split.width > 0)
    return line->prefix == before->prefix ||
           (strchr (line->text, ':') == NULL && strchr (before->text, ':') == NULL);
  return line->prefix == before->prefix && !before->has_footer &&
         MAX (line->n_words, before->n_words) <= 1;
}

/* Whether the line before @n_rows like @lines is one more after a prompt: "Result: 2 0 3 3". */
static bool
follows_prompt_row (const Search *search, const TrominoLine *lines, int32_t n_rows)
{
  const TrominoLine *before = lines - 1;
  const size_t prompt = (size_t)(before->body - before->text);

  /* Two lines that each have a prompt are no rows: "Row: 1 2", "Column: 1 2". */
  if (before->is_taken || prompt == 0 || before->has_footer ||
      (n_rows == 1 &&
       (lines->prefix != 0 || tromino_shared_length (before->text, lines->text, prompt) == prompt)))
    return false;
  return search->split.width > 0 ? before->n_tokens > lines->n_tokens
                                 : before->n_tokens == lines->n_tokens;
}

static TrominoRun
make_run (const Search *search, TrominoLine *lines, int32_t n_rows)
{
  return search->split.width > 0 ? tromino_run_in_columns (lines, n_rows)
                                 : tromino_run_without_margins (lines, n_rows, search->split);
}

/* Takes the lines of @n_rows like @lines that make a square, if no line beside could be a row. */
static bool
take_square (Search *search, TrominoLine *lines, int32_t n_rows)
{
  TrominoRun run = make_run (search, lines, n_rows);
  const bool is_usual = run.split.width == 0 && run.split.delimiter == 0;
  int32_t n_words = 0;

  for (int32_t row = 0; row < run.n_rows && run.split.width == 0; row++)
    n_words += run.lines[row].n_words;
  /* Many words are prose. And two lines make a square too easily: the first may be the input. */
  if (run.n_rows != run.columns || run.columns < 2 || n_words > run.n_rows / 2 ||
      (run.n_rows == 2 && is_usual && tromino_is_printed_otherwise (&run, run.lines)) ||
      tromino_find_row_beside (&run) != NULL)
    return false;
  for (TrominoLine *line = run.lines; line < run.lines + run.n_rows; line++) {
    line->is_taken = true;
    line->n_tokens = run.left + run.columns + run.right;
  }
  run.is_square = true;
  g_array_append_val (search->runs, run);
  return true;
}

/* Takes @n_rows like @lines if they are a square. If not, they are cut at their widest gaps. */
static void
search_lines (Search *search, TrominoLine *lines, int32_t n_rows)
{
  uint8_t widest = 0;
  uint8_t narrowest = n_rows == 2 ? 0 : UINT8_MAX; /* Two lines are cut at any gap. */

  if (take_square (search, lines, n_rows) ||
      (follows_prompt_row (search, lines, n_rows) && take_square (search, lines - 1, n_rows + 1)))
    return;
  for (int32_t row = 1; row < n_rows; row++) {
    widest = MAX (widest, lines[row].gap);
    narrowest = MIN (narrowest, lines[row].gap);
  }
  for (int32_t row = 1, first = 0; widest > narrowest && row <= n_rows; row++) {
    if (row == n_rows || lines[row].gap == widest) {
      search_lines (search, lines + first, row - first);
      first = row;
    }
  }
}

/* Measures the lines that are left: in tokens, or in characters if cells are told by their place.
 * One that lacks the delimiter has no tokens. Returns how many are like the one before. */
static int32_t
split_lines (Search *search, TrominoSplit split)
{
  int32_t n_alike = 0;

  search->split = split;
  for (TrominoLine *line = search->first; line < search->end; line++) {
    if (!line->is_taken && split.width > 0)
      line->n_tokens = (int32_t)g_utf8_strlen (line->text, -1);
    else if (!line->is_taken)
      line->n_tokens = strchr (line->body, split.delimiter) != NULL
                           ? tromino_count_tokens (line->body, split)
                           : 0;
    n_alike += is_like_previous (search, line);
  }
  return n_alike;
}

static bool
is_within_double (size_t a, size_t b)
{
  return 2 * MIN (a, b) >= MAX (a, b);
}

/* Whether @line goes on the loose run that begins at @first. */
static bool
continues_run (const TrominoLine *first, const TrominoLine *line)
{
  const TrominoLine *before = line - 1;

  if (before->is_taken || line->is_taken || 2 * before->n_words >= before->n_tokens ||
      2 * line->n_words >= line->n_tokens)
    return false;
  /* A gap after the first line ends the run, unless as wide a gap follows the second. */
  if (before == first && line->gap > line[1].gap && line[1].n_tokens > 1 && !line[1].is_taken)
    return false;
  /* Later, a gap wider than the first ends it, once it is nearly square. */
  if (before > first && line->gap > first[1].gap && line - first + 1 >= before->n_tokens)
    return false;
  /* Only the first row may have a prompt. */
  if (line->prefix != before->prefix)
    return before == first && line->prefix == 0 && !before->has_footer &&
           before->n_tokens >= MAX (line->n_tokens - 1, 2);
  /* Where cells touch, rows are about as long as the others, with far fewer tokens. */
  return is_within_double ((size_t)before->n_tokens, (size_t)line->n_tokens) ||
         is_within_double (strlen (before->body), strlen (line->body));
}

/* Adds @run, or its squares if it is boards with nothing between them. An endless loop prints one
 * board again and again, and is cut off anywhere. */
static void
add_loose_run (Search *search, TrominoRun run)
{
  const int32_t side = run.columns;
  const int32_t n_boards =
      side > 1 && !run.is_ragged && tromino_side_is_power_of_two (side) ? run.n_rows / side : 0;

  if (n_boards < 2 || (run.n_rows % side != 0 &&
                       (n_boards < 4 || !g_str_equal (run.lines->text, run.lines[side].text)))) {
    g_array_append_val (search->runs, run);
    return;
  }
  run.n_rows = side;
  run.is_square = true;
  for (int32_t i = 0; i < n_boards; i++, run.lines += side)
    g_array_append_val (search->runs, run);
}

static int
compare_runs (const void *a, const void *b)
{
  return ((const TrominoRun *)a)->lines < ((const TrominoRun *)b)->lines ? -1 : 1;
}

GArray *
tromino_search_runs (GArray *lines)
{
  Search search = { g_array_new (FALSE, FALSE, sizeof (TrominoRun)),
                    &g_array_index (lines, TrominoLine, 1),
                    .end = &g_array_index (lines, TrominoLine, lines->len - 1) };
  int32_t n_alike = 0;

  for (size_t i = 0; i < G_N_ELEMENTS (splits); i++) {
    if (i > 0) /* The lines come measured by the usual split. */
      split_lines (&search, splits[i]);
    for (TrominoLine *first = search.first, *after = NULL; first < search.end; first = after) {
      for (after = first + 1; is_like_previous (&search, after);)
        after++;
      if (!first->is_taken)
        search_lines (&search, first, (int32_t)(after - first));
    }
  }

  /* Punctuation marks are labels if that makes far more rows equally long. */
  n_alike = split_lines (&search, (TrominoSplit){ .only_spaces = true });
  if (split_lines (&search, TROMINO_USUAL_SPLIT) < n_alike / 2)
    split_lines (&search, (TrominoSplit){ .only_spaces = true });
  for (TrominoLine *first = search.first, *after = NULL; first < search.end; first = after) {
    for (after = first + 1; continues_run (first, after);)
      after++;
    if (!first->is_taken)
      add_loose_run (&search, make_run (&search, first, (int32_t)(after - first)));
  }
  g_array_sort (search.runs, compare_runs);
  return search.runs;
}
