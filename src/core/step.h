/* A position in the playback. Nothing is recorded, so any step is reached at once.
 *
 * By levels, the induction: step 0 is the bare board, and then each depth has a cut step, if its
 * parts have sub-parts, and a place step, if they have tiles of their own.
 * By tiles, the order of the code: step s shows tiles 1 … s, and one more step drops the guides. */

#pragma once

#include "core/tiling.h"

typedef enum {
  TROMINO_STEPS_LEVELS,
  TROMINO_STEPS_TILES,
} TrominoStepKind;

extern const TrominoChoices tromino_step_kinds;

typedef struct {
  TrominoStepKind kind;
  uint64_t index; /* 0 … tromino_step_last() */
} TrominoStep;

/* What a step by levels does. */
typedef struct {
  uint8_t depth;
  bool places; /* else it cuts */
} TrominoLevelStep;

/* The step that shows the finished board. */
TrominoStep tromino_step_last (const TrominoTiling *tiling, TrominoStepKind kind);

bool tromino_step_is_last (const TrominoTiling *tiling, TrominoStep step);

/* @step as a step of @to: clamped, and the last stays the last. @from may be NULL for "the last".
 */
TrominoStep tromino_step_carry (const TrominoTiling *from, const TrominoTiling *to,
                                TrominoStep step);

/* The step of @kind that is nearest in meaning to @step: first to first, last to last, and in
 * between one at the same depth. */
TrominoStep tromino_step_convert (const TrominoTiling *tiling, TrominoStep step,
                                  TrominoStepKind kind);

/* For a step by levels other than 0. */
TrominoLevelStep tromino_step_level (const TrominoTiling *tiling, TrominoStep step);

/* The calls under way at a step by tiles; empty at the first and the last, and by levels. */
TrominoStack tromino_step_stack (const TrominoTiling *tiling, TrominoStep step);

/* The step after all tiles of the sub-board that @step is in; by levels, simply the next. */
TrominoStep tromino_step_skip (const TrominoTiling *tiling, TrominoStep step);

/* What a view that follows the playback should show: by tiles the sub-board at work, by levels the
 * one at that depth around the special square, and the whole board at both ends. */
TrominoRect tromino_step_focus (const TrominoTiling *tiling, TrominoStep step);
