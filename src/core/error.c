#include "core/error.h"

#include <stdbool.h>

G_DEFINE_QUARK (tromino_error, tromino_error)

static bool
is_invisible (gunichar character)
{
  const GUnicodeType type = g_unichar_type (character);

  return type == G_UNICODE_CONTROL || type == G_UNICODE_FORMAT ||
         type == G_UNICODE_LINE_SEPARATOR || type == G_UNICODE_PARAGRAPH_SEPARATOR;
}

char *
tromino_plain_text (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *plain = g_string_new (NULL);

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p)) {
    const gunichar character = g_utf8_get_char (p);

    if (is_invisible (character))
      g_string_append_printf (plain, "\\u%04X", character);
    else
      g_string_append_unichar (plain, character);
  }
  return g_string_free (plain, FALSE);
}
