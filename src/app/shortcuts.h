/* The window that lists the keys and gestures. */

#pragma once

#include <gtk/gtk.h>

void tromino_shortcuts_show (GtkWindow *parent);
