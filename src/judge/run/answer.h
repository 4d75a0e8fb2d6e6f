/* Which grid in a program's output is its answer. */

#pragma once

#include "judge/run/habits.h"
#include "judge/verify/verdict.h"

/* How many bytes are read of output that was cut off, since all of it could take minutes. */
size_t tromino_endless_output_limit (int32_t side);

uint32_t tromino_count_lines (const char *bytes, size_t length);

/* Return where the last line of @text begins, and where the last @count lines before its footer do.
 * Blank lines do not count. */
const char *tromino_find_last_line (const char *text);
const char *tromino_find_last_rows (const char *text, int32_t count);

/* Whether @grid is square, and of @side unless that is TROMINO_ANY_SIDE. */
bool tromino_grid_is_full (const TrominoGrid *grid, int32_t side);

/* Returns (transfer full) the last full grid in @output, or else the grid that comes nearest to
 * one, or NULL with the reason. If the output @is_cut_off, only its start is read, and there may be
 * no reason. */
TrominoGrid *tromino_find_answer (GBytes *output, const TrominoHabits *habits, int32_t side,
                                  bool is_cut_off, GError **error);
