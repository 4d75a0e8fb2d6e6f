/* Text to grids. Grids are found by the shape of the text alone: nothing here looks for Ls, so no
 * reading is preferred because it would be valid. reader.h lists the steps. */

#pragma once

#include "judge/parse/grid.h"

#include <gio/gio.h>

/* Takes @grid, and returns whether to go on. */
typedef bool (*TrominoGridFunc) (TrominoGrid *grid, void *user_data);

/* Takes the UTF-8 @text, and passes each grid in it to @func, in order, ragged ones too. A list of
 * tiles is passed as the grid that it describes.
 *
 * @side is the one expected, or 0. @spelling is that of an earlier grid from the same program,
 * which then is the only one tried, or TROMINO_SPELLING_ANY.
 *
 * Returns false if the text holds no grid or could be misread, which may show after some grids. The
 * error is a sentence that names the line and the reason. */
bool tromino_parse (char *text, int32_t side, TrominoSpelling spelling, TrominoGridFunc func,
                    void *user_data, GCancellable *cancellable, GError **error);
