/* Prompts, echoed input and traces make runs too, so this file decides which runs are grids: those
 * of the highest rank that the text has. What could be a wrong grid is not passed over, but makes
 * the text refused. */

#include "judge/parse/parse.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "judge/parse/reader.h"

#define WIDE_ROW 8 /* Prompts and traces seldom have this many numbers in a line. */
#define MAX_COUNTED_CELLS 32
#define BYTES_PER_WORD 32 /* that its table needs to grow */

/* How much a run looks like a grid. */
typedef enum {
  NONE,
  BLOCK,         /* two rows or more, of two cells or more */
  MAYBE,         /* a list of tiles, or 2 × 2 with one label three times or four */
  NEARLY_SQUARE, /* and of three rows or more */
  SURE,
} Rank;

typedef struct {
  int32_t side; /* this and the next as for tromino_parse() */
  TrominoSpelling spelling;
  const char *hazard;
  TrominoRun *first;
  TrominoRun *end;
  const TrominoRun *last; /* of the grids */
} Parser;

/* Returns how often the commonest label comes in the first cells of @run, and sets @label to it. */
static int32_t
count_commonest (const TrominoRun *run, TrominoLabel *label)
{
  TrominoLabel labels[MAX_COUNTED_CELLS];
  int32_t most = 0;

  for (int32_t i = 0; i < MIN (run->n_rows * run->columns, MAX_COUNTED_CELLS); i++) {
    int32_t count = 0;

    labels[i] = tromino_run_cell (run, i / run->columns, i % run->columns).label;
    for (int32_t j = 0; j <= i; j++)
      count += labels[j] == labels[i];
    *label = count > most ? labels[i] : *label;
    most = MAX (most, count);
  }
  return most;
}

static bool
has_prefix (const TrominoRun *run)
{
  return tromino_run_middle (run)->prefix != 0;
}

/* "[[1, 1], [0, 1], [7, 7]]" is cut as the cells of one tile, but may be three rows. */
static bool
is_nested (const TrominoLine *line)
{
  return strstr (line->text, "[[") != NULL || strstr (line->text, "((") != NULL;
}

/* One line of three or six numbers is a list only on 2 × 2, and could be so much else. */
static bool
is_only_tile (const Parser *parser, const TrominoRun *list)
{
  for (const TrominoRun *run = parser->first; run < parser->end; run++) {
    if (run != list && run->columns - run->lines->n_words >= 2)
      return false;
  }
  return parser->spelling != TROMINO_SPELLING_ANY ||
         (!is_nested (list->lines) &&
          (parser->side == 2 ||
           (parser->end - parser->first == 1 && tromino_run_cell (list, 0, 0).label <= 2)));
}

/* Small runs must be about square. Of those, only 3 × 4 and runs of four rows are unlike a trace of
 * calls, which often has five lines or five numbers in a line. */
static bool
has_size_of_grid (const TrominoRun *run)
{
  if (run->columns >= WIDE_ROW)
    return run->n_rows > 2 && run->n_rows <= run->columns + 1;
  if (has_prefix (run) || ABS (run->n_rows - run->columns) > 1 ||
      (!run->is_square && run->lines[1].n_words > 0))
    return false;
  return run->columns >= 6 || run->n_rows == 4 || (run->n_rows == 3 && run->columns == 4);
}

static Rank
rank_rows (const Parser *parser, const TrominoRun *run)
{
  const int32_t columns = run->columns;
  TrominoLabel label = 0;
  const int32_t n_alike = run->is_square ? count_commonest (run, &label) : 0;
  const bool has_triple = n_alike == TROMINO_TILE_CELLS;
  const bool is_sign =
      !tromino_label_is_number (label) && !tromino_label_is_filler (label) &&
      (parser->hazard != NULL || !g_unichar_isalnum (tromino_label_character (label)));

  /* One sign in all cells but one is a bare board, a banner, or a picture whose tiles differ in
   * color. On 2 × 2 it takes all four, since three are a tile. */
  if (is_sign && n_alike >= CLAMP (columns * columns - 1, 4, MAX_COUNTED_CELLS - 1))
    return NONE;
  /* Two short lines with a word are more likely prose: "4 4", "1 tile". */
  if (columns == 2 && !has_triple && run->split.width == 0 &&
      run->lines[0].n_words + run->lines[1].n_words > 0)
    return NONE;
  if (has_size_of_grid (run) || (run->is_square && columns == parser->side && !has_prefix (run)))
    return SURE;
  if (has_triple && columns == 4)
    return SURE;
  /* 2 × 2 comes about by chance: from two numbers of two digits, or two lines of a trace. */
  if (has_triple && columns == 2)
    return parser->side <= 2 && run->split.width == 0 && !has_prefix (run) ? SURE : MAYBE;
  if (parser->side != 0 && !has_triple && ABS (columns - parser->side) > 1)
    return NONE;
  /* The five calls on 2 × 2, such as "cover(0, 0, 1, 1, 2)", make a square. */
  if (columns == 5 && run->n_rows == 5 && has_prefix (run))
    return BLOCK;
  if (run->n_rows > 2 && ABS (run->n_rows - columns) <= 1)
    return NEARLY_SQUARE;
  return n_alike > TROMINO_TILE_CELLS ? MAYBE : BLOCK;
}

static Rank
rank (const Parser *parser, const TrominoRun *run)
{
  if (tromino_run_is_list (run))
    return parser->spelling != TROMINO_SPELLING_ROWS &&
                   (run->n_rows > 1 || is_only_tile (parser, run))
               ? MAYBE
               : NONE;
  /* Any word could be a 1 × 1 board, so it must be the whole text, and be 0 or expected. */
  if (parser->end - parser->first == 1 && run->n_rows == 1 && run->columns == 1 &&
      !has_prefix (run))
    return parser->side == 1 || tromino_run_cell (run, 0, 0).label == 0 ? SURE : NONE;
  if (run->n_rows < 2 || run->columns < 2 ||
      (parser->spelling != TROMINO_SPELLING_ANY && parser->spelling != TROMINO_SPELLING_ROWS))
    return NONE;
  return rank_rows (parser, run);
}

/* Ranks the runs. Returns the last of the highest rank, or NULL. */
static const TrominoRun *
find_last_grid (const Parser *parser)
{
  const TrominoRun *last = NULL;

  for (TrominoRun *run = parser->first; run < parser->end; run++) {
    run->rank = (uint8_t)rank (parser, run);
    last = run->rank >= (last != NULL ? last->rank : BLOCK) ? run : last;
  }
  return last;
}

/* The grids are the runs of the @last one's rank, and the squares with its width and margins. But
 * of mere blocks, only the last is one. */
static bool
is_grid (const TrominoRun *run, const TrominoRun *last)
{
  const bool is_twin = run->is_square && run->rank > BLOCK && run->columns == last->columns &&
                       run->left == last->left && has_prefix (run) == has_prefix (last);

  return run == last || (last->rank > BLOCK && (run->rank == last->rank || is_twin));
}

/* Whether @run, which is no grid, could be a wrong one. */
static bool
is_doubtful (const Parser *parser, const TrominoRun *run)
{
  const TrominoRun *last = parser->last;
  const bool is_as_wide = run->columns == last->columns;

  /* If the last grid is a weak one, the real answer may follow it in a form that cannot be read. */
  if (run > last && last->rank <= MAYBE && run->n_rows > 1 && !has_prefix (run))
    return true;
  /* Lists, and runs with another kind of prefix, are traces. */
  if (run->rank == NONE || tromino_run_is_list (run) || tromino_run_is_list (last) ||
      has_prefix (run) != has_prefix (last))
    return false;
  if (run > last)
    return is_as_wide || ABS (run->n_rows - run->columns) <= 1;
  /* Before the last grid, it could answer another case: of side 2, unless a side is given, */
  if (run->columns == 2)
    return run->is_square && run->split.width == 0 && parser->side == 0;
  /* or of the same side, with too few rows or a few too many. A trace has far more. */
  return is_as_wide && !tromino_is_heading (run, run->lines, run->columns) &&
         run->n_rows < (run->columns >= WIDE_ROW ? 2 : 1) * run->columns;
}

/* Whether @line, after the @last grid, could be a row of another. */
static bool
is_stray_row (const TrominoLine *line, const TrominoRun *last)
{
  const int32_t wide = last->lines[last->n_rows - 1].has_footer ? last->columns : WIDE_ROW;

  if (last->columns == 2 && is_nested (line))
    return true;
  /* Three lines of one token each may be rows whose cells touch. */
  if (line[-1].n_tokens == 1 && line->n_tokens == 1 && line[1].n_tokens == 1 &&
      line[1].prefix == line->prefix && strspn (line->body, " ") + 2 < strlen (line->body))
    return true;
  if (line->prefix != 0 && line->prefix != last->lines->prefix &&
      line->prefix != tromino_run_middle (last)->prefix)
    return false;
  return !tromino_run_is_list (last) &&
         (line->n_tokens - line->n_words >= wide || tromino_could_be_row (last, line));
}

static bool
can_pass_over (const Parser *parser, const TrominoRun *run, GError **error)
{
  const TrominoRun *last = parser->last;

  if (is_doubtful (parser, run))
    return tromino_refuse (
        N_ ("Lines %u to %u could be a wrong grid or other output; give the board’s side, or take them out."),
        run->lines, run->n_rows, error);
  for (int32_t row = 0; run > last && row < run->n_rows; row++) {
    if (is_stray_row (&run->lines[row], last))
      return tromino_refuse (
          N_ ("Line %u could be a row of another grid, but makes none with the lines around it; print whole grids, or take it out."),
          &run->lines[row], 1, error);
  }
  return true;
}

/* Returns (transfer full) the grid of @run, or NULL if there is no memory for it. */
static TrominoGrid *
read_rows (const TrominoRun *run, GError **error)
{
  g_autoptr (TrominoGrid) grid = tromino_grid_new (run->n_rows, run->columns, error);

  for (int32_t row = 0; grid != NULL && row < run->n_rows; row++) {
    TrominoLabel *labels = grid->cells + tromino_grid_index (grid, (TrominoCell){ row, 0 });
    const int32_t length = tromino_row_length (run, row);
    TrominoToken cell = tromino_run_cell (run, row, 0);

    grid->rows[row] = (TrominoGridRow){ run->lines[row].number, length };
    for (int32_t i = 0; i < run->columns; i++, tromino_token_next (&cell)) {
      labels[i] = i < length ? cell.label : TROMINO_LABEL_MISSING;
      if (tromino_label_is_word (labels[i]))
        tromino_grid_add_word (grid, labels[i], cell.start, cell.end);
    }
    if (grid->words != NULL &&
        !tromino_memory_has_room ((size_t)g_hash_table_size (grid->words) * BYTES_PER_WORD, error))
      return NULL;
  }
  return g_steal_pointer (&grid);
}

/* Returns (transfer full) the grid of @run, or NULL if it could be misread. */
static TrominoGrid *
read_grid (const Parser *parser, const TrominoRun *run, GError **error)
{
  if (tromino_run_is_list (run))
    return tromino_list_to_grid (*run, parser->side, parser->spelling, error);
  if (run->n_rows > 1 && !tromino_run_is_readable (run, parser->hazard, error))
    return NULL;
  /* A mere block may be the input, above an answer that cannot be read. */
  for (const TrominoRun *later = run + 1; parser->last->rank == BLOCK && later < parser->end;
       later++) {
    if (!can_pass_over (parser, later, error))
      return NULL;
  }
  return read_rows (run, error);
}

bool
tromino_parse (char *text, int32_t side, TrominoSpelling spelling, TrominoGridFunc func,
               void *user_data, GCancellable *cancellable, GError **error)
{
  Parser parser = { side, spelling, .hazard = tromino_find_hazard (text) };
  g_autofree char *clean = text;
  g_autoptr (GArray) lines =
      tromino_clean (&clean, error) ? tromino_cut_lines (clean, error) : NULL;
  g_autoptr (GArray) runs = lines != NULL ? tromino_search_runs (lines) : NULL;

  if (runs == NULL)
    return false;
  if (runs->len > 0) {
    parser.first = &g_array_index (runs, TrominoRun, 0);
    parser.end = parser.first + runs->len;
    parser.last = find_last_grid (&parser);
  }
  if (parser.last == NULL)
    return tromino_refuse_no_grid (runs, parser.hazard, error);

  for (const TrominoRun *run = parser.first; run < parser.end; run++) {
    TrominoGrid *grid = NULL;

    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return false;
    if (is_grid (run, parser.last)) {
      grid = read_grid (&parser, run, error);
      if (grid == NULL || !func (grid, user_data))
        return grid != NULL;
    } else if (!can_pass_over (&parser, run, error)) {
      return false;
    }
  }
  return true;
}
