/* Painting. The window, the clipboard and every export come through here. There is no global
 * state, so it runs on any thread. */

#pragma once

#include "draw/layout.h"

#include <cairo.h>

typedef enum {
  TROMINO_PAINT_FASTEST,  /* on an image, each distinct shape is painted once and then stamped */
  TROMINO_PAINT_DIRECTLY, /* every shape through cairo, as on a vector page */
} TrominoPaintMethod;

/* The one function that paints a scene. It uses only plain paths, glyphs and rectangular clips. */
void tromino_paint_scene (cairo_t *cr, const TrominoScene *scene, const TrominoLook *look,
                          const TrominoLayout *layout, TrominoPaintMethod method);

/* Makes the scene for as much of the figure as lies in the clip of @cr, and paints it. For a band
 * of a large image, translate @cr by whole pixels. A transparent look needs a clear surface. */
void tromino_figure_paint (cairo_t *cr, const TrominoSubject *subject, const TrominoLook *look,
                           const TrominoLayout *layout);

/* Returns (transfer full) the whole figure as an image: ARGB32 if transparent, else RGB24. */
cairo_surface_t *tromino_figure_render (const TrominoSubject *subject, const TrominoLook *look,
                                        const TrominoLayout *layout);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
