#include "tree.h"

#include <glib/gstdio.h>
#include <stdio.h>

void
tree_test_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
  g_assert_no_errno (g_chdir (SOURCE_DIR));
}

static void
collect (const char *folder, const char *pattern, GPtrArray *paths)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) dir = g_dir_open (folder, 0, &error);

  g_assert_no_error (error);
  for (const char *name = g_dir_read_name (dir); name != NULL; name = g_dir_read_name (dir)) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    if (g_file_test (path, G_FILE_TEST_IS_DIR))
      collect (path, pattern, paths);
    else if (g_regex_match_simple (pattern, path, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT))
      g_ptr_array_add (paths, g_steal_pointer (&path));
  }
}

static int
compare_paths (const void *a, const void *b)
{
  return g_strcmp0 (*(const char *const *)a, *(const char *const *)b);
}

GStrv
tree_find (const char *folder, const char *pattern)
{
  GPtrArray *paths = g_ptr_array_new ();

  if (g_file_test (folder, G_FILE_TEST_IS_DIR))
    collect (folder, pattern, paths);
  g_ptr_array_sort (paths, compare_paths);
  g_ptr_array_add (paths, NULL);
  return (GStrv)g_ptr_array_free (paths, FALSE);
}

GStrv
tree_find_pages (void)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  g_auto (GStrv) docs = tree_find ("docs", "\\.md$");

  g_strv_builder_add (paths, "README.md");
  g_strv_builder_addv (paths, (const char **)docs);
  return g_strv_builder_end (paths);
}

char *
tree_read (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}

GStrv
find_all (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GStrvBuilder) found = g_strv_builder_new ();
  g_autoptr (GMatchInfo) match = NULL;

  g_assert_nonnull (regex);
  g_regex_match (regex, text, G_REGEX_MATCH_DEFAULT, &match);
  for (; g_match_info_matches (match); g_match_info_next (match, NULL)) {
    g_autofree char *group = g_match_info_fetch (match, 1);

    g_strv_builder_add (found, group);
  }
  return g_strv_builder_end (found);
}

void
report_fault (const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list values;

  va_start (values, format);
  message = g_strdup_vprintf (format, values);
  va_end (values);

  (void)fprintf (stderr, "%s\n", message);
  g_test_fail ();
}
