#include "raster.h"

#include "run-cli.h"

#include <png.h>

static Raster *
decode_png (const char *path)
{
  png_image image = { .version = PNG_IMAGE_VERSION };
  Raster *raster = g_new (Raster, 1);

  if (png_image_begin_read_from_file (&image, path) == 0)
    g_error ("%s: %s", path, image.message);
  image.format = G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB;
  *raster = (Raster){ (int32_t)image.width, (int32_t)image.height,
                      g_new (uint32_t, (size_t)image.width * image.height) };
  png_image_finish_read (&image, NULL, raster->pixels, 0, NULL);
  g_assert_cmpstr (image.message, ==, "");
  return raster;
}

static Raster *
decode_rendering (const char *path, CliRun *finished_run)
{
  g_autoptr (CliRun) run = finished_run;
  g_autofree char *png = g_strconcat (path, ".png", NULL);

  cli_assert_done (run);
  return decode_png (png);
}

Raster *
raster_load_page (const char *path, uint32_t page)
{
  return decode_rendering (
      path, cli_run_shell ("pdftocairo -png -transp -r 192 -singlefile -f %u '%s' '%s'", page, path,
                           path));
}

Raster *
raster_load (const char *path)
{
  if (g_str_has_suffix (path, ".pdf"))
    return raster_load_page (path, 1);
  if (g_str_has_suffix (path, ".svg"))
    return decode_rendering (
        path, cli_run_shell ("rsvg-convert -d 192 -p 192 -o '%s.png' '%s'", path, path));
  return decode_png (path);
}

void
raster_free (Raster *raster)
{
  g_free (raster->pixels);
  g_free (raster);
}

uint32_t
raster_at (const Raster *raster, double x, double y)
{
  g_assert_true (x >= 0 && x < raster->width && y >= 0 && y < raster->height);
  return raster->pixels[(size_t)y * raster->width + (size_t)x];
}

uint32_t
color_distance (uint32_t a, uint32_t b)
{
  int32_t largest = 0;

  for (uint32_t shift = 0; shift < 32; shift += 8)
    largest = MAX (largest, ABS ((uint8_t)(a >> shift) - (uint8_t)(b >> shift)));
  return (uint32_t)largest;
}

uint32_t
raster_distance (const Raster *a, const Raster *b)
{
  uint32_t largest = 0;

  g_assert_cmpint (a->width, ==, b->width);
  g_assert_cmpint (a->height, ==, b->height);
  for (size_t i = 0; i < (size_t)a->width * a->height; i++) {
    if (a->pixels[i] != b->pixels[i])
      largest = MAX (largest, color_distance (a->pixels[i], b->pixels[i]));
  }
  return largest;
}
