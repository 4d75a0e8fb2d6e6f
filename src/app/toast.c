#include "app/toast.h"

#define MAX_WIDTH_CHARS 70

/* On an overlay: the toast that was added last, until it is dismissed. */
#define CURRENT_TOAST "tromino-current-toast"

AdwToast *
tromino_toast_new (const char *text)
{
  AdwToast *toast = adw_toast_new ("");

  /* A toast's own title is markup, and is cut off at the end of one line. */
  adw_toast_set_custom_title (
      toast, g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                           PANGO_WRAP_WORD_CHAR, "max-width-chars", MAX_WIDTH_CHARS, "xalign", 0.0F,
                           "margin-top", 4, "margin-bottom", 4, NULL));
  return toast;
}

static GtkWidget *
find_overlay (GtkWidget *widget)
{
  GtkWidget *window = gtk_widget_get_ancestor (widget, GTK_TYPE_WINDOW);

  while (window != NULL && !ADW_IS_APPLICATION_WINDOW (window))
    window = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (window)));
  /* A window that has been closed is no longer visible, and may have lost its content. */
  if (window == NULL || !gtk_widget_get_visible (window))
    return NULL;
  return adw_application_window_get_content (ADW_APPLICATION_WINDOW (window));
}

static void
on_dismissed (GObject *overlay, AdwToast *toast)
{
  if (g_object_get_data (overlay, CURRENT_TOAST) == toast)
    g_object_set_data (overlay, CURRENT_TOAST, NULL);
}

void
tromino_toast_add (GtkWidget *widget, AdwToast *toast)
{
  GObject *overlay = G_OBJECT (find_overlay (widget));
  AdwToast *before = NULL;

  if (overlay == NULL) {
    g_object_unref (toast);
    return;
  }

  /* Left to queue up, an answer would come seconds after the action that it is about. */
  before = g_object_get_data (overlay, CURRENT_TOAST);
  if (before != NULL)
    adw_toast_dismiss (before);

  g_object_set_data (overlay, CURRENT_TOAST, toast);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), overlay,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
}

void
tromino_toast_show (GtkWidget *widget, const char *text)
{
  tromino_toast_add (widget, tromino_toast_new (text));
}
