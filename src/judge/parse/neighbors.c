/* To pass over a line that is a row could make a wrong answer valid, or a piece of a right one a
 * wrong grid. So a square is taken only if the lines around it are plainly something else. */

#include "judge/parse/reader.h"

#define TYPED_INPUT "^ *\\d( \\d){0,3}$" /* "2 0 1" */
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

bool
tromino_is_printed_otherwise (const TrominoRun *run, const TrominoLine *line)
{
  const TrominoLine *row = tromino_run_middle (run);
  const char start = line->body[strspn (line->body, " ")];
  const char row_start = row->body[strspn (row->body, " ")];
  const TrominoSplit split = run->split.width > 0 ? TROMINO_USUAL_SPLIT : run->split;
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

/* Whether @line could be a row in which cells touch or are blank, so that its @count of tokens says
 * little. In padded columns such a row is no shorter than the others. */
static bool
could_be_touching_row (const TrominoRun *run, const TrominoLine *line, int32_t count)
{
  const char *row = tromino_run_middle (run)->body;
  const glong length = g_utf8_strlen (line->body, -1);
  const glong row_length = g_utf8_strlen (row, -1);
  const bool is_as_long =
      length == row_length || (length > row_length && count < count_row_tokens (run));

  /* Two rows of a wider grid look like a square if their other labels are quotes or brackets. */
  if (run->columns == 2 && count > 3 &&
      count == tromino_count_tokens (run->lines->body, (TrominoSplit){ .only_spaces = true }))
    return true;
  if (run->split.width == 0)
    return is_as_long && row_length >= 2 * (glong)run->columns;
  /* Letters that touch look like a word. */
  if (line->n_words > 0)
    return count == 1 && tromino_run_middle (run)->n_words > 0 &&
           strlen (line->body) == strlen (row);
  /* Without padding, numbers of fewer digits make a row up to half as long. */
  return is_as_long || (count == 1 ? 2 * length >= row_length
                                   : count == tromino_count_tokens (row, TROMINO_USUAL_SPLIT));
}

bool
tromino_could_be_row (const TrominoRun *run, const TrominoLine *line)
{
  const int32_t wanted = count_row_tokens (run);
  const int32_t count =
      tromino_count_tokens (line->body, run->split.width > 0 ? TROMINO_USUAL_SPLIT : run->split);
  /* A wrong row may have a cell too many or too few. Several such lines are a trace or a list. */
  const bool is_near = count > 1 && ABS (count - wanted) == 1 &&
                       line[-1].n_tokens != line->n_tokens && line[1].n_tokens != line->n_tokens;

  /* Short lines are ruled out first, since a list of a million tiles may follow a large grid. */
  if (count == 0 || 2 * strlen (line->body) < (size_t)wanted ||
      (line->n_words > 0 && run->split.width == 0))
    return false;
  return (((count == wanted || is_near) && line->n_words == 0) ||
          could_be_touching_row (run, line, count)) &&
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
  const uint32_t prefix = first[1].prefix;
  const uint8_t gap = first[1].gap; /* between the rows */
  /* Several lines with one prompt are a trace. */
  const bool is_trace =
      above->prefix != prefix && above->prefix != 0 && above[-1].prefix == above->prefix;

  /* Prose, a wider gap than the rows have, or the start of a list of lists sets a line off. */
  if (first->prefix == prefix && !above->has_footer && first->gap <= gap && !is_trace &&
      strstr (first->text, "[[") == NULL && tromino_could_be_row (run, above))
    return above;
  if (below->prefix != prefix || below->gap > gap || below->is_taken)
    return NULL;
  /* Of two rows, the second may belong to the line below, which stands closer. */
  return tromino_could_be_row (run, below) ||
                 (run->n_rows == 2 && below->gap < gap && below->n_words == 0)
             ? below
             : NULL;
}
