/* A margin is told by its own shape: a sign that all rows share, a row or column that counts
 * 0, 1, 2, … or 1, 2, 3, … in full, or a row of one symbol. Anything else in a row is a cell. */

#include "core/board.h"
#include "judge/parse/reader.h"

#define MAX_SIGNS 8
#define MAX_TITLES 3
#define MAX_SAMPLED_ROWS 64

/* The blanks are what a delimiter at either end of a row leaves, as in "|2|0|". */
#define LEFT_SIGN "^(|##?|//|/\\*|[*>%=:]|--?)$"
#define RIGHT_SIGN "^(|\\\\|\\*/)$"
#define FRAME "^[#*]$"
/* In "1   7 7", the first number is spaced unlike the two cells. */
#define SET_APART "^ *\\d(\\s+)\\w(?!\\1\\w)\\s+\\w\\s*$"

static bool
begins_count (TrominoLabel label)
{
  return label == 0 || label == 1 || g_unichar_tolower (tromino_label_character (label)) == 'a';
}

bool
tromino_is_heading (const TrominoRun *run, const TrominoLine *line, int32_t count)
{
  const int32_t index = tromino_count_tokens (line->body, TROMINO_USUAL_SPLIT) - count;
  TrominoToken token = tromino_token_at (line, TROMINO_USUAL_SPLIT, MAX (index, 0));
  const TrominoLabel first = token.label;
  const bool is_rule = token.end - token.start == 1 && strchr ("#*=~_-", *token.start) != NULL;
  /* "0 1" is a row of 2 × 2 as often as not, unless the rows have a margin that it lacks. */
  const bool lacks_margin = (run->left > 0 && run->split.delimiter == 0) ||
                            (line->prefix == 0 && run->lines[1].prefix != 0);
  int32_t i = 1;

  while (tromino_token_next (&token) && token.label == first + (is_rule ? 0 : i))
    i++;
  return i == count && index <= run->left &&
         (is_rule || (begins_count (first) && (count > 2 || lacks_margin)));
}

int32_t
tromino_run_counts_rows (const TrominoRun *run, int32_t column, int32_t first_row)
{
  const TrominoLabel top = tromino_run_cell (run, first_row, column).label;
  const TrominoLabel bottom = tromino_run_cell (run, run->n_rows - 1, column).label;
  const TrominoLabel step = top < bottom ? 1 : -1;
  bool counts = begins_count (MIN (top, bottom));

  for (int32_t row = first_row; counts && row < run->n_rows; row++)
    counts = tromino_run_cell (run, row, column).label == top + step * (row - first_row);
  return counts ? (int32_t)step : 0;
}

/* Whether @run has the shape of whole boards. An empty board may be full of # or *. */
static bool
is_boards (const TrominoRun *run)
{
  return tromino_side_is_power_of_two (run->columns) && run->n_rows % run->columns == 0;
}

/* Whether all rows have the same token in @column, and it matches @pattern. */
static bool
shares_sign (const TrominoRun *run, int32_t column, const char *pattern)
{
  const TrominoToken sign = tromino_run_cell (run, 0, column);
  g_autofree char *text = g_strndup (sign.start, (size_t)(sign.end - sign.start));
  bool shares = run->columns > 2 && run->left + run->right < MAX_SIGNS &&
                (*text == '\0' || !is_boards (run)) && tromino_pattern_occurs (pattern, text);

  for (int32_t row = 1; shares && row < run->n_rows; row++)
    shares = tromino_run_cell (run, row, column).label == sign.label;
  return shares;
}

static void
drop_signs (TrominoRun *run)
{
  const bool is_framed = shares_sign (run, 0, FRAME) && shares_sign (run, -1, FRAME);

  for (; shares_sign (run, 0, LEFT_SIGN); run->columns--)
    run->left++;
  for (; shares_sign (run, -1, is_framed ? FRAME : RIGHT_SIGN); run->columns--)
    run->right++;
}

static void
drop_row_numbers (TrominoRun *run)
{
  const int32_t step = tromino_run_counts_rows (run, 0, 0);
  TrominoRun inner = *run;
  bool is_confirmed = false;
  bool has_row_numbers = false;

  inner.left++;
  inner.columns--;
  /* Two numbers, or numbers that count from the bottom, may be cells unless confirmed. */
  is_confirmed = tromino_is_heading (&inner, run->lines - 1, inner.columns) ||
                 tromino_is_heading (&inner, run->lines + run->n_rows, inner.columns) ||
                 tromino_pattern_occurs (SET_APART, run->lines[0].body) ||
                 tromino_pattern_occurs (SET_APART, run->lines[1].body);
  has_row_numbers =
      run->n_rows == 2 ? step > 0 && is_confirmed : step > 0 || (step < 0 && is_confirmed);
  if (run->n_rows > 2 && tromino_run_counts_rows (run, 0, 1) != 0 &&
      tromino_is_heading (&inner, run->lines, inner.columns)) {
    inner.lines++; /* The first line has something in the corner, and the column numbers. */
    inner.n_rows--;
  } else if (!has_row_numbers || run->columns == run->n_rows) {
    return;
  }
  *run = inner;
  drop_signs (run);
  if (run->n_rows > 2 && run->columns > run->n_rows && tromino_run_counts_rows (run, -1, 0) != 0) {
    run->right++;
    run->columns--;
  }
}

/* The commonest count of tokens. Of two that are as common, the one that makes a square. */
static int32_t
find_usual_count (const TrominoLine *lines, int32_t n_rows)
{
  int32_t usual = 0;
  int32_t most_votes = 0;

  for (int32_t row = 0; row < MIN (n_rows, MAX_SAMPLED_ROWS); row++) {
    int32_t votes = lines[row].n_tokens == n_rows;

    for (int32_t other = 0; other < MIN (n_rows, MAX_SAMPLED_ROWS); other++)
      votes += lines[other].n_tokens == lines[row].n_tokens ? 2 : 0;
    usual = votes > most_votes ? lines[row].n_tokens : usual;
    most_votes = MAX (most_votes, votes);
  }
  return usual;
}

TrominoRun
tromino_run_without_margins (TrominoLine *lines, int32_t n_rows, TrominoSplit split)
{
  TrominoRun run = { lines, n_rows, split, .columns = find_usual_count (lines, n_rows) };

  if (n_rows > 1)
    drop_signs (&run);
  if (n_rows > 1 && run.columns > 2)
    drop_row_numbers (&run);
  /* A few lines too many may be titles and footers, unless the first two begin an empty board. */
  while (run.columns > 1 && run.n_rows > run.columns && run.n_rows <= run.columns + MAX_TITLES &&
         !(is_boards (&run) && g_str_equal (run.lines[0].text, run.lines[1].text))) {
    if (!tromino_could_be_row (&run, run.lines))
      run.lines++;
    else if (tromino_could_be_row (&run, &run.lines[run.n_rows - 1]))
      break;
    run.n_rows--;
  }
  for (int32_t row = 0; row < run.n_rows; row++)
    run.is_ragged |= run.lines[row].n_tokens != run.lines->n_tokens;
  return run;
}
