#include "draw/raster.h"

#include <math.h>

/* Neighboring pixels of one value, in one row. */
typedef struct {
  int32_t x;
  int32_t y;
  int32_t length;
  uint32_t pixel; /* premultiplied ARGB */
} Run;

struct TrominoStamp {
  GArray *runs;
};

static bool
is_whole (double value)
{
  return value == floor (value);
}

static bool
maps_pixel_for_pixel (cairo_surface_t *surface, const cairo_matrix_t *matrix)
{
  double scale[2];
  double offset[2];

  cairo_surface_get_device_scale (surface, &scale[0], &scale[1]);
  cairo_surface_get_device_offset (surface, &offset[0], &offset[1]);
  return scale[0] == 1 && scale[1] == 1 && offset[0] == 0 && offset[1] == 0 && matrix->xx == 1 &&
         matrix->yy == 1 && matrix->xy == 0 && matrix->yx == 0 && is_whole (matrix->x0) &&
         is_whole (matrix->y0);
}

static bool
find_clip (cairo_t *cr, cairo_rectangle_int_t *clip)
{
  cairo_rectangle_list_t *list = cairo_copy_clip_rectangle_list (cr);
  const bool simple = list->status == CAIRO_STATUS_SUCCESS && list->num_rectangles <= 1;

  *clip = (cairo_rectangle_int_t){ 0 };
  if (simple && list->num_rectangles == 1)
    *clip = (cairo_rectangle_int_t){ (int)list->rectangles->x, (int)list->rectangles->y,
                                     (int)list->rectangles->width, (int)list->rectangles->height };
  cairo_rectangle_list_destroy (list);
  return simple;
}

bool
tromino_raster_open (TrominoRaster *raster, cairo_t *cr)
{
  cairo_surface_t *surface = cairo_get_group_target (cr);
  cairo_matrix_t matrix;

  cairo_get_matrix (cr, &matrix);
  if (cairo_status (cr) != CAIRO_STATUS_SUCCESS ||
      cairo_surface_get_type (surface) != CAIRO_SURFACE_TYPE_IMAGE ||
      (cairo_image_surface_get_format (surface) != CAIRO_FORMAT_ARGB32 &&
       cairo_image_surface_get_format (surface) != CAIRO_FORMAT_RGB24) ||
      !maps_pixel_for_pixel (surface, &matrix) || !find_clip (cr, &raster->clip))
    return false;

  cairo_surface_flush (surface);
  raster->surface = surface;
  raster->pixels = (uint32_t *)(void *)cairo_image_surface_get_data (surface);
  raster->stride = cairo_image_surface_get_stride (surface) / (ptrdiff_t)sizeof (uint32_t);
  raster->dx = (int32_t)matrix.x0;
  raster->dy = (int32_t)matrix.y0;
  return true;
}

void
tromino_raster_close (TrominoRaster *raster)
{
  cairo_surface_mark_dirty (raster->surface);
}

/* Scales two channels, in bits 0 … 7 and 16 … 23, by @factor / 255, rounding as cairo does. */
static uint32_t
scale_pair (uint32_t pair, uint32_t factor)
{
  const uint32_t product = (pair & 0xFF00FF) * factor + 0x800080;

  return (product + (product >> 8 & 0xFF00FF)) >> 8 & 0xFF00FF;
}

static inline void
put_run (const TrominoRaster *raster, Run run)
{
  const cairo_rectangle_int_t clip = raster->clip;
  const int32_t start = MAX (run.x, clip.x) + raster->dx;
  const int32_t end = MIN (run.x + run.length, clip.x + clip.width) + raster->dx;
  const uint32_t clearness = 255 - (run.pixel >> 24);
  uint32_t *row = NULL;

  if (run.y < clip.y || run.y >= clip.y + clip.height)
    return;

  row = raster->pixels + (run.y + raster->dy) * raster->stride;
  if (clearness == 0) {
    for (int32_t x = start; x < end; x++)
      row[x] = run.pixel;
  } else {
    for (int32_t x = start; x < end; x++)
      row[x] =
          run.pixel + (scale_pair (row[x], clearness) | scale_pair (row[x] >> 8, clearness) << 8);
  }
}

static uint32_t
channel (float value)
{
  return (uint32_t)(value * 65535.0F + 0.5F) >> 8; /* as cairo converts a source color */
}

void
tromino_raster_fill (const TrominoRaster *raster, TrominoBox box, TrominoColor color)
{
  const int32_t top = MAX ((int32_t)box.y, raster->clip.y);
  const int32_t bottom = MIN ((int32_t)(box.y + box.height), raster->clip.y + raster->clip.height);
  const uint32_t pixel = channel (color.alpha) << 24 | channel (color.red * color.alpha) << 16 |
                         channel (color.green * color.alpha) << 8 |
                         channel (color.blue * color.alpha);

  for (int32_t y = top; y < bottom; y++)
    put_run (raster, (Run){ (int32_t)box.x, y, (int32_t)box.width, pixel });
}

void
tromino_raster_stamp (const TrominoRaster *raster, const TrominoStamp *stamp, int32_t x, int32_t y)
{
  /* A copy, which the compiler knows the pixels not to overlap. */
  const TrominoRaster target = *raster;
  const Run *runs = &g_array_index (stamp->runs, Run, 0);
  const guint n_runs = stamp->runs->len;

  for (guint i = 0; i < n_runs; i++)
    put_run (&target, (Run){ runs[i].x + x, runs[i].y + y, runs[i].length, runs[i].pixel });
}

static void
collect_runs (GArray *runs, const uint32_t *row, int32_t width, int32_t x, int32_t y)
{
  for (int32_t start = 0, end = 0; start < width; start = end) {
    while (end < width && row[end] == row[start])
      end++;
    if (row[start] != 0) {
      const Run run = { x + start, y, end - start, row[start] };

      g_array_append_val (runs, run);
    }
  }
}

TrominoStamp *
tromino_stamp_new (const TrominoShape *shape, const TrominoBrush *brush)
{
  const int32_t margin = (int32_t)ceil (brush->line_width / 2) + 1;
  const int32_t width = (int32_t)shape->bounds.width + 2 * margin;
  const int32_t height = (int32_t)shape->bounds.height + 2 * margin;
  g_autofree uint32_t *pixels = g_new0 (uint32_t, (size_t)width * (size_t)height);
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (unsigned char *)pixels, CAIRO_FORMAT_ARGB32, width, height, width * (int)sizeof *pixels);
  cairo_t *cr = cairo_create (surface);
  TrominoStamp *stamp = g_new (TrominoStamp, 1);

  cairo_translate (cr, margin - shape->bounds.x, margin - shape->bounds.y);
  tromino_shape_paint (shape, brush, cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  stamp->runs = g_array_new (FALSE, FALSE, sizeof (Run));
  for (int32_t y = 0; y < height; y++)
    collect_runs (stamp->runs, pixels + (ptrdiff_t)y * width, width, -margin, y - margin);
  return stamp;
}

void
tromino_stamp_free (TrominoStamp *stamp)
{
  g_array_unref (stamp->runs);
  g_free (stamp);
}
