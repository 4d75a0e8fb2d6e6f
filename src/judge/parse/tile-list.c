/* Each line is a tile: the row and column of its elbow and an orientation from 1 to 4, as Luogu
 * P1228 asks, or the rows and columns of its three cells. */

#include "base/i18n.h"
#include "judge/parse/reader.h"

#include <math.h>

#define ELBOW_NUMBERS 3
#define CELL_NUMBERS (2 * TROMINO_TILE_CELLS)
#define MAX_COORDINATE (1 << 29)
#define MAX_SAMPLED_TILES 64

/* Returns whether @row is a tile, and if so sets its @cells as printed. */
static bool
read_tile (const TrominoRun *run, int32_t row, TrominoCell cells[TROMINO_TILE_CELLS])
{
  int32_t numbers[CELL_NUMBERS] = { 0 };
  /* The tile's own number may come first. */
  TrominoToken token = tromino_run_cell (run, row, run->columns > CELL_NUMBERS ? 1 : 0);

  for (int32_t i = 0; i < MIN (run->columns, CELL_NUMBERS); i++, tromino_token_next (&token)) {
    if (token.label < -MAX_COORDINATE || token.label > MAX_COORDINATE)
      return false;
    numbers[i] = (int32_t)token.label;
  }
  for (size_t i = 0; i < TROMINO_TILE_CELLS; i++)
    cells[i] = (TrominoCell){ numbers[2 * i], numbers[2 * i + 1] };
  if (run->columns == ELBOW_NUMBERS) {
    /* 1 points up and left, 2 up and right, 3 down and left, 4 down and right. */
    cells[1] = (TrominoCell){ numbers[0] + (numbers[2] <= 2 ? -1 : 1), numbers[1] };
    cells[2] = (TrominoCell){ numbers[0], numbers[1] + (numbers[2] % 2 == 1 ? -1 : 1) };
  }
  return tromino_row_length (run, row) == run->columns &&
         (run->columns > ELBOW_NUMBERS || (numbers[2] >= 1 && numbers[2] <= TROMINO_N_CORNERS));
}

static bool
are_close (TrominoCell a, TrominoCell b)
{
  return !tromino_cell_equal (a, b) && ABS (a.row - b.row) <= 2 - ABS (a.column - b.column);
}

bool
tromino_run_is_list (const TrominoRun *run)
{
  const int32_t n_sampled = MIN (run->n_rows, MAX_SAMPLED_TILES);
  int32_t n_tiles = 0;

  if (run->n_rows == 2 || run->n_rows == run->columns ||
      (run->columns != ELBOW_NUMBERS && run->columns != CELL_NUMBERS &&
       run->columns != CELL_NUMBERS + 1))
    return false;
  for (int32_t row = 0; row < n_sampled; row++) {
    TrominoCell cells[TROMINO_TILE_CELLS];

    n_tiles += read_tile (run, row, cells) && are_close (cells[0], cells[1]) &&
               are_close (cells[0], cells[2]);
  }
  return 4 * n_tiles > 3 * n_sampled;
}

/* The side of the board that takes @n_tiles; no whole number if none does. */
static double
find_side (int32_t n_tiles)
{
  return sqrt (TROMINO_TILE_CELLS * (double)n_tiles + 1);
}

/* Lays the tiles of @run on @grid, whose cells are blank. */
static void
lay_tiles (const TrominoRun *run, TrominoGrid *grid)
{
  const int32_t base = grid->spelling == TROMINO_SPELLING_LIST_FROM_1 ? 1 : 0;
  TrominoCell cells[TROMINO_TILE_CELLS];

  for (int32_t row = 0; row < run->n_rows && read_tile (run, row, cells); row++) {
    for (size_t i = 0; i < TROMINO_TILE_CELLS; i++) {
      const TrominoMisfit place = { row + 1, { cells[i].row - base, cells[i].column - base } };

      if (tromino_grid_at (grid, place.cell) == TROMINO_LABEL_BLANK)
        grid->cells[tromino_grid_index (grid, place.cell)] = place.tile;
      else
        g_array_append_val (grid->misfits, place);
    }
  }
}

TrominoGrid *
tromino_list_to_grid (TrominoRun run, int32_t side, TrominoSpelling spelling, GError **error)
{
  const double rest = find_side (run.n_rows - 1);
  const double first = (double)tromino_run_cell (&run, 0, 0).label;
  TrominoGrid *grid = NULL;
  int32_t balance = 0; /* how much more often it names row or column 0 than row or column @side */

  /* If the other lines make a whole list, the first is no tile after a prompt. It may be none
   * either if it begins with the board's k or side, as echoed input does. */
  if (rest > 1 && fmod (rest, 1) == 0 && run.lines->prefix != tromino_run_middle (&run)->prefix) {
    run.lines++;
    run.n_rows--;
  } else if (run.columns == ELBOW_NUMBERS && rest > 1 && (first == rest || first == log2 (rest))) {
    tromino_refuse (tromino_row_too_many, run.lines, 1, error);
    return NULL;
  }
  if (side == 0 || side > TROMINO_MAX_GRID_SIDE || fmod (find_side (run.n_rows), 1) == 0)
    side = MIN ((int32_t)lround (find_side (run.n_rows)), TROMINO_MAX_GRID_SIDE);
  for (int32_t row = 0; row < run.n_rows; row++) {
    TrominoCell cells[TROMINO_TILE_CELLS];

    if (!read_tile (&run, row, cells)) {
      tromino_refuse (N_ ("Line %u is in a list of tiles, but is neither a row, a column and an "
                          "orientation from 1 to 4, nor three cells."),
                      &run.lines[row], 1, error);
      return NULL;
    }
    for (size_t i = 0; i < TROMINO_TILE_CELLS; i++)
      balance += (cells[i].row == 0) + (cells[i].column == 0) - (cells[i].row == side) -
                 (cells[i].column == side);
  }

  grid = tromino_grid_new (side, side, error);
  if (grid == NULL)
    return NULL;
  grid->spelling = balance > 0 ? TROMINO_SPELLING_LIST_FROM_0 : TROMINO_SPELLING_LIST_FROM_1;
  if (spelling != TROMINO_SPELLING_ANY)
    grid->spelling = spelling;
  grid->misfits = g_array_new (FALSE, FALSE, sizeof (TrominoMisfit));
  for (int32_t i = 0; i < side * side; i++)
    grid->cells[i] = TROMINO_LABEL_BLANK;
  for (int32_t row = 0; row < side; row++)
    grid->rows[row] = (TrominoGridRow){ run.lines[row == 0 ? 0 : run.n_rows - 1].number, side };
  lay_tiles (&run, grid);
  return grid;
}
