/* Exported files as pixels, decoded or rendered by programs other than ours. */

#pragma once

#include <glib.h>
#include <stdint.h>

typedef struct {
  int32_t width;
  int32_t height;
  uint32_t *pixels; /* 0xAARRGGBB, not premultiplied, row by row */
} Raster;

/* Returns (transfer full) a PNG as it is, or an SVG or the first page of a PDF rendered at 192 dpi
 * by rsvg-convert or pdftocairo, which must not complain. Those leave a PNG beside the file. */
Raster *raster_load (const char *path);

/* The same for a PDF's @page, from 1. */
Raster *raster_load_page (const char *path, uint32_t page);

void raster_free (Raster *raster);

uint32_t raster_at (const Raster *raster, double x, double y);

/* The largest difference in any one of the four channels. */
uint32_t color_distance (uint32_t a, uint32_t b);

/* The largest color_distance() between two pictures, which must be of one size. */
uint32_t raster_distance (const Raster *a, const Raster *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Raster, raster_free)
