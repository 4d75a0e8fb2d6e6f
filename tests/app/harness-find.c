#include "app/harness.h"

#include <string.h>

typedef bool (*Matcher) (GtkWidget *widget, gconstpointer wanted);

static gpointer
find (GtkWidget *widget, Matcher matches, gconstpointer wanted)
{
  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (matches (widget, wanted))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    gpointer found = find (child, matches, wanted);

    if (found != NULL)
      return found;
  }
  return NULL;
}

static bool
has_type (GtkWidget *widget, gconstpointer type)
{
  return G_TYPE_CHECK_INSTANCE_TYPE (widget, *(const GType *)type);
}

gpointer
harness_find_type (gpointer root, GType type)
{
  return find (root, has_type, &type);
}

static bool
has_id (GtkWidget *widget, gconstpointer id)
{
  return g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), id) == 0;
}

gpointer
harness_find_id (gpointer root, const char *id)
{
  return find (root, has_id, id);
}

static bool
has_name (GtkWidget *widget, gconstpointer name)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);
  g_autofree char *other = NULL;

  if (GTK_IS_LABEL (widget) ||
      !gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
    return false;
  other = gtk_test_accessible_check_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, name);
  return other == NULL;
}

gpointer
harness_find_name (gpointer root, const char *name)
{
  return find (root, has_name, name);
}

static bool
has_text (GtkWidget *widget, gconstpointer words)
{
  return GTK_IS_LABEL (widget) && strstr (gtk_label_get_text (GTK_LABEL (widget)), words) != NULL;
}

GtkLabel *
harness_find_text (gpointer root, const char *words)
{
  return find (root, has_text, words);
}

void
harness_await_text (gpointer root, const char *words)
{
  g_test_message ("Waiting for “%s”", words);
  WAIT_UNTIL (harness_find_text (root, words) != NULL);
}

GtkWindow *
harness_find_dialog (GtkWindow *parent)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *window = windows; window != NULL; window = window->next) {
    if (gtk_window_get_transient_for (window->data) == parent &&
        gtk_widget_get_mapped (window->data))
      return window->data;
  }
  return NULL;
}
