/* PNG, fed to libpng a row at a time. cairo's own writer needs the whole image, which is a gigabyte
 * at the largest size, and records no resolution. */

#include "export/metadata-private.h"

#include <math.h>
#include <png.h>

#define INCHES_PER_METER (1000 / 25.4)
#define COMPRESSION_LEVEL 3

/* libpng leaves a failed call by longjmp(), so each function here that calls it sets the mark
 * itself and owns nothing. */
typedef struct {
  TrominoJob *job;
  png_struct *png;
  png_info *info;
  uint8_t *row;
} Encoder;

static void
on_error (png_struct *png, const char *reason)
{
  tromino_job_fail (png_get_error_ptr (png), reason);
  png_longjmp (png, 1);
}

static void
on_write (png_struct *png, uint8_t *bytes, size_t length)
{
  tromino_job_put (png_get_io_ptr (png), bytes, length);
}

static void
on_flush (png_struct *png)
{
}

static void
add_text (const Encoder *encoder, const char *key, const char *text)
{
  const png_text chunk = {
    .compression = PNG_ITXT_COMPRESSION_NONE,
    .key = (char *)key,
    .text = (char *)text,
  };

  if (text != NULL)
    png_set_text (encoder->png, encoder->info, &chunk, 1);
}

static void
write_header (const Encoder *encoder, const TrominoMetadata *metadata)
{
  TrominoJob *job = encoder->job;
  const uint32_t per_meter = (uint32_t)lround (job->options->dpi * INCHES_PER_METER);

  if (setjmp (png_jmpbuf (encoder->png)) != 0)
    return;

  png_set_write_fn (encoder->png, job, on_write, on_flush);
  png_set_IHDR (encoder->png, encoder->info, (uint32_t)job->layout->width,
                (uint32_t)job->layout->height, 8,
                job->options->look.transparent ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB,
                PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_pHYs (encoder->png, encoder->info, per_meter, per_meter, PNG_RESOLUTION_METER);
  png_set_sRGB (encoder->png, encoder->info, PNG_sRGB_INTENT_PERCEPTUAL);
  add_text (encoder, "Title", metadata->title);
  add_text (encoder, "Description", metadata->description);
  add_text (encoder, "Software", TROMINO_CREATOR);

  /* Most rows repeat the one above, so trying the other filters on each would be wasted. */
  png_set_filter (encoder->png, PNG_FILTER_TYPE_DEFAULT, PNG_FILTER_UP);
  png_set_compression_level (encoder->png, COMPRESSION_LEVEL);
  png_write_info (encoder->png, encoder->info);
}

static void
pack_opaque (const uint32_t *pixels, int32_t width, uint8_t *out)
{
  for (int32_t x = 0; x < width; x++) {
    const uint32_t pixel = pixels[x];

    *out++ = (uint8_t)(pixel >> 16);
    *out++ = (uint8_t)(pixel >> 8);
    *out++ = (uint8_t)pixel;
  }
}

static uint8_t
unpremultiply (uint8_t value, uint8_t alpha)
{
  return alpha == 0 || alpha == 255 ? value : (uint8_t)((value * 255 + alpha / 2) / alpha);
}

static void
pack_transparent (const uint32_t *pixels, int32_t width, uint8_t *out)
{
  for (int32_t x = 0; x < width; x++) {
    const uint32_t pixel = pixels[x];
    const uint8_t alpha = (uint8_t)(pixel >> 24);

    *out++ = unpremultiply ((uint8_t)(pixel >> 16), alpha);
    *out++ = unpremultiply ((uint8_t)(pixel >> 8), alpha);
    *out++ = unpremultiply ((uint8_t)pixel, alpha);
    *out++ = alpha;
  }
}

static void
write_row (const uint32_t *pixels, int32_t y, void *user_data)
{
  const Encoder *encoder = user_data;
  const int32_t width = (int32_t)encoder->job->layout->width;

  if (encoder->job->options->look.transparent)
    pack_transparent (pixels, width, encoder->row);
  else
    pack_opaque (pixels, width, encoder->row);
  if (setjmp (png_jmpbuf (encoder->png)) == 0)
    png_write_row (encoder->png, encoder->row);
}

static void
write_end (const Encoder *encoder)
{
  if (setjmp (png_jmpbuf (encoder->png)) == 0)
    png_write_end (encoder->png, NULL);
}

void
tromino_write_png (TrominoJob *job)
{
  g_auto (TrominoMetadata) metadata = tromino_metadata_for_job (job);
  g_autofree uint8_t *row = g_malloc_n ((size_t)job->layout->width, 4);
  Encoder encoder = { .job = job, .row = row };

  encoder.png = png_create_write_struct (PNG_LIBPNG_VER_STRING, job, on_error, NULL);
  encoder.info = png_create_info_struct (encoder.png);
  if (encoder.info != NULL)
    write_header (&encoder, &metadata);
  else
    tromino_job_check (job, CAIRO_STATUS_NO_MEMORY);

  tromino_job_paint_rows (job, 0, write_row, &encoder);
  if (tromino_job_is_going (job))
    write_end (&encoder);
  png_destroy_write_struct (&encoder.png, &encoder.info);
}
