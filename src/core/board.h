/* The board: its side and its special square, and which boards can be covered at all. */

#pragma once

#include "core/geometry.h"

#define TROMINO_MAX_K 30
#define TROMINO_MAX_SIDE (INT32_C (1) << TROMINO_MAX_K)
/* The largest side on offer that is not a power of two. */
#define TROMINO_MAX_OTHER_SIDE 100
/* The largest number that the first tile can be given; the last one's then still fits 63 bits. */
#define TROMINO_MAX_FIRST UINT64_C (1000000000000000000)

typedef struct {
  int32_t side;
  TrominoCell special;
} TrominoBoard;

static inline bool
tromino_side_is_power_of_two (int32_t side)
{
  return side > 0 && (side & (side - 1)) == 0;
}

/* The k of side 2^k; for other sides, that of the power of two below. */
static inline uint8_t
tromino_side_k (int32_t side)
{
  return (uint8_t)(g_bit_storage ((gulong)side) - 1);
}

static inline TrominoRect
tromino_side_rect (int32_t side)
{
  return (TrominoRect){ 0, 0, side, side };
}

static inline bool
tromino_board_equal (TrominoBoard a, TrominoBoard b)
{
  return a.side == b.side && tromino_cell_equal (a.special, b.special);
}

/* Whether the program offers boards of @side. Not all of those can be covered. */
bool tromino_side_is_offered (int64_t side);

bool tromino_board_is_valid (TrominoBoard board);

/* Whether a tiling exists. If none does, the error is TROMINO_ERROR_NO_TILING with the reason. */
bool tromino_board_has_tiling (TrominoBoard board, GError **error);

/* @board with another side, and the special square at the same relative place. */
TrominoBoard tromino_board_resize (TrominoBoard board, int32_t side);

/* A board of @side with a random special square: one that has a tiling, if any has. */
TrominoBoard tromino_board_random (int32_t side, GRand *rand);

/* These read what a user typed; their errors name the value and the valid range. Rows and columns
 * are counted from @base, 0 or 1. */
bool tromino_side_parse_k (const char *text, int32_t *side, GError **error);
bool tromino_side_parse (const char *text, int32_t *side, GError **error);
bool tromino_cell_parse (const char *row, const char *column, int32_t side, uint8_t base,
                         TrominoCell *cell, GError **error);
/* "ROW,COL,ROWS,COLS", all of it on the board. */
bool tromino_region_parse (const char *text, int32_t side, uint8_t base, TrominoRect *region,
                           GError **error);
