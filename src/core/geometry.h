/* Cells, rectangles and tiles. Rows and columns count from 0 at the top left. */

#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
  int32_t row;
  int32_t column;
} TrominoCell;

/* Empty when it has no rows or no columns. */
typedef struct {
  int32_t row;
  int32_t column;
  int32_t rows;
  int32_t columns;
} TrominoRect;

/* A corner of a square, or its quadrant there. Bit 0 is "right" and bit 1 is "bottom". */
typedef enum {
  TROMINO_TOP_LEFT,
  TROMINO_TOP_RIGHT,
  TROMINO_BOTTOM_LEFT,
  TROMINO_BOTTOM_RIGHT,
} TrominoCorner;

#define TROMINO_N_CORNERS 4

/* An L: the 2 × 2 box whose top left cell is @box, less the corner @notch. */
typedef struct {
  TrominoCell box;
  TrominoCorner notch;
} TrominoTile;

#define TROMINO_TILE_CELLS 3

static inline bool
tromino_cell_equal (TrominoCell a, TrominoCell b)
{
  return a.row == b.row && a.column == b.column;
}

static inline TrominoCell
tromino_cell_add (TrominoCell a, TrominoCell b)
{
  return (TrominoCell){ a.row + b.row, a.column + b.column };
}

static inline TrominoCell
tromino_cell_subtract (TrominoCell a, TrominoCell b)
{
  return (TrominoCell){ a.row - b.row, a.column - b.column };
}

static inline bool
tromino_rect_is_empty (TrominoRect rect)
{
  return rect.rows <= 0 || rect.columns <= 0;
}

static inline bool
tromino_rect_contains (TrominoRect rect, TrominoCell cell)
{
  return cell.row >= rect.row && cell.row - rect.row < rect.rows && cell.column >= rect.column &&
         cell.column - rect.column < rect.columns;
}

static inline TrominoRect
tromino_rect_intersect (TrominoRect a, TrominoRect b)
{
  const int32_t row = MAX (a.row, b.row);
  const int32_t column = MAX (a.column, b.column);
  const int32_t bottom = MIN (a.row + a.rows, b.row + b.rows);
  const int32_t right = MIN (a.column + a.columns, b.column + b.columns);

  return (TrominoRect){ row, column, MAX (bottom - row, 0), MAX (right - column, 0) };
}

static inline bool
tromino_rect_meets (TrominoRect a, TrominoRect b)
{
  return !tromino_rect_is_empty (tromino_rect_intersect (a, b));
}

/* @rect with @cells more on every side. */
static inline TrominoRect
tromino_rect_grow (TrominoRect rect, int32_t cells)
{
  return (TrominoRect){ rect.row - cells, rect.column - cells, rect.rows + 2 * cells,
                        rect.columns + 2 * cells };
}

static inline TrominoRect
tromino_cell_rect (TrominoCell cell)
{
  return (TrominoRect){ cell.row, cell.column, 1, 1 };
}

/* The squares of side 2^@shift that @rect touches, as cells of the coarser board. */
static inline TrominoRect
tromino_rect_coarsen (TrominoRect rect, uint8_t shift)
{
  const int32_t row = rect.row >> shift;
  const int32_t column = rect.column >> shift;

  return (TrominoRect){ row, column, ((rect.row + rect.rows - 1) >> shift) - row + 1,
                        ((rect.column + rect.columns - 1) >> shift) - column + 1 };
}

/* The real cells that @rect, on a board coarser by 2^@shift, stands for. */
static inline TrominoRect
tromino_rect_refine (TrominoRect rect, uint8_t shift)
{
  return (TrominoRect){ rect.row << shift, rect.column << shift, rect.rows << shift,
                        rect.columns << shift };
}

static inline TrominoCorner
tromino_corner (bool bottom, bool right)
{
  return (TrominoCorner)((bottom ? 2 : 0) | (right ? 1 : 0));
}

static inline TrominoCorner
tromino_corner_opposite (TrominoCorner corner)
{
  return (TrominoCorner)(corner ^ 3U);
}

/* Where @corner lies when the top left one is at (0, 0) and they are @distance apart. */
static inline TrominoCell
tromino_corner_offset (TrominoCorner corner, int32_t distance)
{
  return (TrominoCell){ (corner & 2U) != 0 ? distance : 0, (corner & 1U) != 0 ? distance : 0 };
}

/* Cell @index of a tile: 0 is the elbow, 1 the arm beside it, 2 the arm above or below it. */
static inline TrominoCell
tromino_tile_cell (TrominoTile tile, uint32_t index)
{
  const TrominoCorner corner = (TrominoCorner)(tromino_corner_opposite (tile.notch) ^ index);

  return tromino_cell_add (tile.box, tromino_corner_offset (corner, 1));
}

static inline TrominoRect
tromino_tile_bounds (TrominoTile tile)
{
  return (TrominoRect){ tile.box.row, tile.box.column, 2, 2 };
}

static inline bool
tromino_tile_covers (TrominoTile tile, TrominoCell cell)
{
  return tromino_rect_contains (tromino_tile_bounds (tile), cell) &&
         tromino_corner (cell.row > tile.box.row, cell.column > tile.box.column) != tile.notch;
}
