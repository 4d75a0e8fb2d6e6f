/* Rows whose cells are told by their place alone: "BBAC", the numbers of "%3d" where they touch,
 * and aligned columns with a blank among them. */

#include "judge/parse/reader.h"

#define MAX_WIDTH 32

/* Whether @cell is a word other than one character repeated, as only the special square may be. */
static bool
is_mixed_word (const TrominoToken *cell)
{
  const size_t size = (size_t)(g_utf8_next_char (cell->start) - cell->start);

  return tromino_label_is_word (cell->label) &&
         memcmp (cell->start, cell->start + size, (size_t)(cell->end - cell->start) - size) != 0;
}

/* Whether @cell shows that its row was cut at the wrong places: it has a separator in it, is the
 * sign of -1, or fills its column although a space should follow. */
static bool
is_cut_wrongly (const TrominoToken *cell)
{
  const TrominoSplit split = cell->split;

  return *cell->start == '\t' ||
         (is_mixed_word (cell) && (g_ascii_isdigit (*cell->start) ||
                                   cell->start + strcspn (cell->start, " ,;|\t") < cell->end)) ||
         (split.width > 1 && cell->label == TROMINO_LABEL_CHARACTER ('-') &&
          g_ascii_isdigit (*cell->end)) ||
         (split.length % split.width != 0 &&
          g_utf8_pointer_to_offset (cell->start, cell->end) == split.width);
}

/* Whether only prose and spaces are left over before the cells, the numbers have
 * their right or their left ends in line, and few cells are blank. Some must repeat the one before,
 * as pieces of numbers and of sentences hardly ever do. */
static bool
is_aligned (const TrominoRun *run)
{
  uint64_t starts = 0; /* a bit for each place in a cell where a number starts */
  uint64_t ends = 0;
  int64_t n_mixed = 0;
  int64_t n_blanks = 0;
  int64_t n_repeats = 0;

  for (const TrominoLine *line = run->lines; line < run->lines + run->n_rows; line++) {
    TrominoToken cell = tromino_token_at (line, run->split, -1);

    if (cell.next > line->body + strspn (line->body, " ") ||
        (cell.next < line->body && cell.next > line->text + strspn (line->text, " ")))
      return false;
    for (TrominoToken before = cell; tromino_token_next (&cell); before = cell) {
      n_mixed += is_mixed_word (&cell) &&
                 g_utf8_pointer_to_offset (cell.start, cell.end) == run->split.width;
      if (n_mixed > 1 || is_cut_wrongly (&cell))
        return false;
      if (tromino_label_is_number (cell.label)) {
        starts |= UINT64_C (1) << (cell.start - before.next);
        ends |= UINT64_C (1) << (cell.end - before.next);
      }
      n_blanks += cell.label == TROMINO_LABEL_BLANK;
      n_repeats += cell.label == before.label;
    }
  }
  return ((starts & (starts - 1)) == 0 || (ends & (ends - 1)) == 0) && n_blanks < run->n_rows &&
         8 * n_repeats >= (int64_t)run->n_rows * run->columns;
}

TrominoRun
tromino_run_in_columns (TrominoLine *lines, int32_t n_rows)
{
  const bool has_heading =
      n_rows > 3 && tromino_is_heading (&(TrominoRun){ .lines = lines }, lines, n_rows - 1);
  const int32_t side = n_rows - has_heading;
  const int32_t length = lines[n_rows - 1].n_tokens;
  TrominoRun run = { lines + has_heading, side, .columns = side };

  for (int32_t width = MIN ((length + 1) / side, MAX_WIDTH); side > 1 && width > 0; width--) {
    /* The last cell may lack the space that follows the others. */
    for (int32_t lacks = 0; lacks <= (width > 1 ? 1 : 0); lacks++) {
      run.split = (TrominoSplit){ .width = width, .length = width * side - lacks };
      if (run.split.length <= length && is_aligned (&run))
        return run;
    }
  }
  return (TrominoRun){ lines, .n_rows = n_rows };
}
