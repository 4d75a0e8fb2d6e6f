/* Exporting figures: first a plan, which is checked and knows what it will write, then the writing.
 *
 * The same options always give the same bytes, in any locale. Files appear whole and together; a
 * failed or cancelled export leaves what was there before. */

#pragma once

#include "export/format.h"
#include "export/step-list.h"

#include <gio/gio.h>

/* In seconds. Browsers slow a faster GIF down to ten frames a second. */
#define TROMINO_MIN_DELAY 0.02
#define TROMINO_MAX_DELAY 600
#define TROMINO_DEFAULT_DELAY 1

/* The pointers are borrowed. Start from tromino_export_options_default(). */
typedef struct {
  const TrominoSubject *subject;
  TrominoStepList *steps; /* of the subject's kind; NULL for the subject as it is */
  TrominoRect region;     /* in real cells; empty for the whole board */
  TrominoLook look;
  TrominoFormat format;
  TrominoSize size;
  uint32_t dpi; /* of an image; SVG and PDF ignore it */
  double delay; /* between the frames of a GIF, in seconds */
} TrominoExportOptions;

/* Reference-counted, and immutable but for its progress. */
typedef struct TrominoExport TrominoExport;

TrominoExportOptions tromino_export_options_default (const TrominoSubject *subject,
                                                     TrominoFormat format);

/* Returns (transfer full) the plan, or NULL if the picture is too small, too large or in a format
 * that this build lacks. It is cheap: nothing is painted. */
TrominoExport *tromino_export_new (const TrominoExportOptions *options, GError **error);

TrominoExport *tromino_export_ref (TrominoExport *self);
void tromino_export_unref (TrominoExport *self);

/* With the region and the steps filled in. The pointers live as long as the plan. */
const TrominoExportOptions *tromino_export_get_options (const TrominoExport *self);

/* The same for every figure. */
const TrominoLayout *tromino_export_get_layout (const TrominoExport *self);

uint32_t tromino_export_get_n_figures (const TrominoExport *self);

/* Returns the subject of figure @index, to be cleared. */
TrominoSubject tromino_export_dup_figure (const TrominoExport *self, uint32_t index);

/* Whether each figure goes into a numbered file of its own. */
bool tromino_export_is_numbered (const TrominoExport *self);

/* Returns (transfer full) the files that writing to @path makes. */
GStrv tromino_export_list_paths (const TrominoExport *self, const char *path);

/* Returns (transfer full) a sentence for each way in which the picture is not quite what was asked
 * for: a coarser board, another style. Mostly there is none. */
GStrv tromino_export_list_notes (const TrominoExport *self);

/* A NULL @path is standard output, which cannot take numbered files. */
bool tromino_export_write (TrominoExport *self, const char *path, GCancellable *cancellable,
                           GError **error);

/* The same in a GTask thread. The task has no source object. It reports success if the files are in
 * place, even when cancelled just after that. */
void tromino_export_write_async (TrominoExport *self, const char *path, GCancellable *cancellable,
                                 GAsyncReadyCallback callback, gpointer user_data);
bool tromino_export_write_finish (GAsyncResult *result, GError **error);

/* How far the writing has come, from 0 to 1. Any thread may ask. */
double tromino_export_get_progress (const TrominoExport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoExport, tromino_export_unref)
