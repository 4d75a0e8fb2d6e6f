/* To pass over a line that is a row could make a wrong answer valid, or a piece of a right one a
 * wrong grid. So a square is taken only if the lines around it are plainly something else.
 *
 * A line could be a row if it fits the rows by its count of tokens or by its length, is printed as
 * they are, and is no heading. */

#include "judge/parse/reader.h"

#define TYPED_INPUT "^ *\\d( \\d){0,3}$" /* "2 0 1" */
#define ZEROS "^\\W*0(\\W+0)*+\\W*$"
#define SINGLE_SPACED "^ *\\S+( \\S+)*+$"

static const char no_row[] = "^None$"                           /* as Python prints for a call */
                             "|^ ?(\\d+) ?[x×*] ?\\1$"          /* "4 x 4" */
                             "|\\d = \\d+$"                     /* "2^2 = 4" */
                             "|---"                             /* a rule after a prompt */
                             "|^\\W*(c|col)[01]\\W+\\2[12]\\b"; /* "c1 c2 c3 c4" */

static int32_t
count_row_tokens (const TrominoRun *run)
{
  return run->left + run->columns + run->right;
}

/* How to split a line beside @run. It may not have the length that columns need. */
static TrominoSplit
find_split (const TrominoRun *run)
{
  return run->split.width > 0 ? TROMINO_USUAL_SPLIT : run->split;
}

bool
tromino_is_printed_otherwise (const TrominoRun *run, const TrominoLine *line)
{
  const TrominoLine *row = tromino_run_middle (run);
  const char start = line->body[strspn (line->body, " ")];
  const char row_start = row->body[strspn (row->body, " ")];
  const TrominoSplit split = find_split (run);
  const char separators[] = { *tromino_token_at (line, split, 0).end,
                              *tromino_token_at (row, split, 0).end, '\0' };

  /* What the user typed looks like a first row only if the rows are as long, and not padded. */
  if (line <= run->lines && tromino_pattern_occurs (TYPED_INPUT, line->body) &&
      (tromino_count_tokens (line->body, TROMINO_USUAL_SPLIT) != count_row_tokens (run) ||
       !tromino_pattern_occurs (SINGLE_SPACED, row->body)))
    return true;
  /* It is a cell's place, as in "(0, 1)", or lacks the bracket or sign that begins the rows. */
  if (start != row_start &&
      (start == '(' || strchr (run->left > 0 ? "[({#/*>%" : "[({", row_start) != NULL))
    return true;
  return separators[0] != separators[1] && strspn (separators, " \t,;|") == 2;
}

/* Whether @line, with @count tokens, could be a row of @run, whose cells stand apart. */
static bool
fits_tokens (const TrominoRun *run, const TrominoLine *line, int32_t count)
{
  const int32_t wanted = count_row_tokens (run);
  const bool is_alone = line[-1].n_tokens != line->n_tokens && line[1].n_tokens != line->n_tokens;

  /* "4 4 5 hole" may be a row, but "1 tile" and "Input 4 0 1" are prose. */
  if (line->n_words > 0)
    return line->n_words == 1 && count == wanted && count > 2 &&
           g_ascii_isdigit (line->body[strspn (line->body, " ")]);
  /* A wrong row may have a cell too many or too few. Several such lines are a trace or a list. */
  if (count == wanted || (count > 1 && ABS (count - wanted) == 1 && is_alone))
    return true;
  if (count > wanted && tromino_pattern_occurs (ZEROS, line->body))
    return true;
  /* Two rows of a wider grid look like a square if their other labels are quotes or brackets. */
  return run->columns == 2 && count > 3 &&
         count == tromino_count_tokens (run->lines->body, (TrominoSplit){ .only_spaces = true });
}

/* Whether @line could be a row whose cells touch or are blank, so that only its length tells. */
static bool
fits_length (const TrominoRun *run, const TrominoLine *line, int32_t count)
{
  const TrominoLine *row = tromino_run_middle (run);
  const glong length = g_utf8_strlen (line->body, -1);
  const glong row_length = g_utf8_strlen (row->body, -1);
  const bool rows_touch = run->split.width > 0;

  /* Letters that touch look like a word. */
  if (line->n_words > 0)
    return rows_touch && count == 1 && row->n_words > 0 &&
           strlen (line->body) == strlen (row->body);
  /* Without padding, numbers of fewer digits make a row up to half as long. */
  if (rows_touch && count == 1)
    return 2 * length >= row_length;
  if (rows_touch && count == tromino_count_tokens (row->body, TROMINO_USUAL_SPLIT))
    return true;
  /* In padded columns, a number that is too wide makes a longer line of fewer tokens. */
  return (rows_touch || row_length >= 2 * (glong)run->columns) &&
         (length == row_length || (length > row_length && count < count_row_tokens (run)));
}

bool
tromino_could_be_row (const TrominoRun *run, const TrominoLine *line)
{
  const int32_t count = tromino_count_tokens (line->body, find_split (run));

  /* Short lines are ruled out first, since a list of a million tiles may follow a large grid. */
  if (count == 0 || 2 * strlen (line->body) < (size_t)count_row_tokens (run))
    return false;
  return (fits_tokens (run, line, count) || fits_length (run, line, count)) &&
         !tromino_is_heading (run, line, count) &&
         !tromino_is_heading (run, line, MIN (count, run->columns)) &&
         !tromino_is_printed_otherwise (run, line) && !tromino_pattern_occurs (no_row, line->body);
}

const TrominoLine *
tromino_find_row_beside (const TrominoRun *run)
{
  const TrominoLine *first = run->lines;
  const TrominoLine *above = first - 1;
  const TrominoLine *below = first + run->n_rows;
  const size_t tag = (size_t)(below->body - below->text);
  const uint32_t prefix = first[1].prefix;
  const uint8_t gap = first[1].gap; /* between the rows */
  /* Several lines with one prompt are a trace. */
  const bool is_trace = above->prefix != prefix && above->prefix != 0 &&
                        above[-1].prefix == above->prefix && *above[-1].body != '\0';

  /* Prose, a wider gap than the rows have, or the start of a list of lists sets a line off. */
  if (first->prefix == prefix && !above->has_footer && first->gap <= gap && !is_trace &&
      strstr (first->text, "[[") == NULL && tromino_could_be_row (run, above))
    return above;
  /* In "7 | 32764" after "0 | 1", what looks like a row number is a cell. */
  if (prefix == 0 && tag > 0 && tromino_shared_length (below->text, below[-1].text, tag) == tag)
    return below;
  if (below->prefix != prefix || below->gap > gap || below->is_taken)
    return NULL;
  /* Of two rows, the second may belong to the line below, which stands closer. */
  return tromino_could_be_row (run, below) ||
                 (run->n_rows == 2 && below->gap < gap && below->n_words == 0)
             ? below
             : NULL;
}
