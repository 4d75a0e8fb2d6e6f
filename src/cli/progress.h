/* A line on the terminal that shows how far a long run has come. */

#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
  const char *activity;
  bool enabled;
  bool visible;
  gint64 next; /* when to draw again, on the monotonic clock */
} TrominoProgress;

/* Nothing shows in the first half second, nor unless standard error is a terminal, nor if the run
 * @writes_to_stdout and that is a terminal too. @activity is translated, and is not copied. */
TrominoProgress tromino_progress_start (const char *activity, bool writes_to_stdout);

/* @fraction is from 0 to 1. Cheap, and shaped as a callback whose data is the TrominoProgress. */
void tromino_progress_update (double fraction, void *progress);

/* Erases the line. Do so before printing anything else. */
void tromino_progress_clear (TrominoProgress *progress);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TrominoProgress, tromino_progress_clear)
