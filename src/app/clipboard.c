#include "app/clipboard.h"

#include "app/picture.h"
#include "app/toast.h"
#include "core/i18n.h"

#define PICTURE_WIDTH 1600

static GdkTexture *
texture_for_image (cairo_surface_t *image)
{
  const int32_t width = cairo_image_surface_get_width (image);
  const int32_t height = cairo_image_surface_get_height (image);
  /* GDK has no format for an opaque cairo image, whose fourth byte is undefined. */
  cairo_surface_t *copy = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  const size_t stride = (size_t)cairo_image_surface_get_stride (copy);
  g_autoptr (cairo_t) cr = cairo_create (copy);
  g_autoptr (GBytes) bytes = NULL;

  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_surface_flush (copy);
  bytes = g_bytes_new_with_free_func (cairo_image_surface_get_data (copy), stride * (size_t)height,
                                      (GDestroyNotify)cairo_surface_destroy, copy);
  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, bytes, stride);
}

static void
on_picture_rendered (GObject *source, GAsyncResult *result, gpointer widget)
{
  g_autoptr (TrominoPicture) picture = tromino_picture_render_finish (result);
  g_autoptr (GdkTexture) texture = NULL;

  if (picture == NULL)
    return;

  texture = texture_for_image (picture->image);
  gdk_clipboard_set_texture (gtk_widget_get_clipboard (widget), texture);
  tromino_toast_show (widget, _ ("Picture copied"));
}

void
tromino_copy_picture (GtkWidget *widget, TrominoModel *model, GCancellable *cancellable)
{
  g_auto (TrominoSubject) subject = tromino_model_get_subject (model);
  const TrominoLook look = tromino_model_get_look (model);
  const TrominoLayout layout = tromino_layout_page (
      &subject, &look, tromino_model_get_region (model), TROMINO_MEDIUM_IMAGE, PICTURE_WIDTH);

  tromino_picture_render_async (&subject, &look, &layout, cancellable, on_picture_rendered, widget);
}
