/* Every link within the manual leads to a file of the project, and to a heading that it has. */

#include "tree.h"

#include <stdbool.h>
#include <string.h>

/* Returns (transfer full) the name that a forge gives a heading for links to use. */
static char *
anchor_of (const char *heading)
{
  GString *anchor = g_string_new (NULL);

  for (const char *next = heading; *next != '\0'; next = g_utf8_next_char (next)) {
    const gunichar c = g_utf8_get_char (next);

    if (c == ' ' || c == '-')
      g_string_append_c (anchor, '-');
    else if (c == '_' || g_unichar_isalnum (c))
      g_string_append_unichar (anchor, g_unichar_tolower (c));
  }
  return g_string_free (anchor, FALSE);
}

static bool
has_anchor (const char *path, const char *wanted)
{
  g_autofree char *page = tree_read (path);
  g_auto (GStrv) headings = find_all ("^#+ (.*)$", page);

  for (char **heading = headings; *heading != NULL; heading++) {
    g_autofree char *anchor = anchor_of (*heading);

    if (g_str_equal (anchor, wanted))
      return true;
  }
  return false;
}

static bool
leads_somewhere (const char *path, const char *link)
{
  const char *hash = strchr (link, '#');
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *file = g_strndup (link, strcspn (link, "#"));
  g_autofree char *target = *file == '\0' ? g_strdup (path) : g_build_filename (folder, file, NULL);

  return g_file_test (target, G_FILE_TEST_EXISTS) &&
         (hash == NULL || has_anchor (target, hash + 1));
}

static void
test_manual (void)
{
  g_auto (GStrv) paths = tree_find_pages ();
  guint n_links = 0;

  for (char **path = paths; *path != NULL; path++) {
    g_autofree char *page = tree_read (*path);
    g_auto (GStrv) links = find_all ("\\]\\(([^):]+)\\)", page);

    n_links += g_strv_length (links);
    for (char **link = links; *link != NULL; link++) {
      if (!leads_somewhere (*path, *link))
        report_fault ("%s links to %s, which does not exist", *path, *link);
    }
  }
  g_assert_cmpuint (n_links, >, 0);
}

static void
test_broken_links_are_seen (void)
{
  g_assert_true (leads_somewhere ("docs/building.md", "../README.md#limits"));
  g_assert_false (leads_somewhere ("docs/building.md", "README.md"));
  g_assert_false (leads_somewhere ("README.md", "#no-such-heading"));
}

int
main (int argc, char **argv)
{
  tree_test_init (&argc, &argv);
  g_test_add_func ("/links/manual", test_manual);
  g_test_add_func ("/links/broken-links-are-seen", test_broken_links_are_seen);
  return g_test_run ();
}
