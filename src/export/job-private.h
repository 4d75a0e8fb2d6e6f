/* The writing of one file, as the code of each format sees it.
 *
 * The job keeps the first error, and after it nothing more is written. The libraries cannot be left
 * to do that: they report errors late, or as cairo 1.16 does for a small PDF, not at all. */

#pragma once

#include "draw/figure.h"
#include "export/export.h"

struct TrominoJob {
  const TrominoExport *export;
  const TrominoExportOptions *options;
  const TrominoLayout *layout;
  uint32_t first; /* the first of the export's figures that go into this file */
  uint32_t n_figures;

  GOutputStream *stream;
  GCancellable *cancellable;
  int *rows_done;
  GError *error;
};

/* Gets a row of pixels as cairo has them: premultiplied ARGB, with no alpha unless transparent. */
typedef void (*TrominoRowFunc) (const uint32_t *pixels, int32_t y, void *user_data);

/* False once the job has failed or been cancelled. */
bool tromino_job_is_going (TrominoJob *job);

/* Returns tromino_job_is_going(). */
bool tromino_job_put (TrominoJob *job, const void *bytes, size_t length);

/* Fails with a library's @reason, unless the job has already failed. */
void tromino_job_fail (TrominoJob *job, const char *reason);

/* Fails if @status is an error. */
void tromino_job_check (TrominoJob *job, cairo_status_t status);

/* Paints figure @index of this file on a vector surface. */
void tromino_job_paint_page (TrominoJob *job, uint32_t index, cairo_surface_t *surface);

/* Paints figure @index of this file band by band, so that memory does not grow with its height. */
void tromino_job_paint_rows (TrominoJob *job, uint32_t index, TrominoRowFunc func, void *user_data);

void tromino_write_png (TrominoJob *job);
void tromino_write_svg (TrominoJob *job);
void tromino_write_pdf (TrominoJob *job);
void tromino_write_gif (TrominoJob *job);
