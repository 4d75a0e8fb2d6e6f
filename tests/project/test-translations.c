/* Every string of the sources reaches every catalog, and is translated there. */

#include "config.h"
#include "support/run-cli.h"
#include "tree.h"

#include <glib/gstdio.h>

#define SOURCE_PATTERN "\\.([ch]|ui|desktop\\.in|metainfo\\.xml\\.in)$"

/* Made afresh from every source file, whatever POTFILES says. */
static char *template_path;

static void
extract_template (void)
{
  g_auto (GStrv) code = tree_find ("src", SOURCE_PATTERN);
  g_auto (GStrv) data = tree_find ("data", SOURCE_PATTERN);
  g_autofree char *code_list = g_strjoinv (" ", code);
  g_autofree char *data_list = g_strjoinv (" ", data);
  g_autoptr (CliRun) run = NULL;

  g_assert_true (g_close (g_file_open_tmp ("tromino-XXXXXX.pot", &template_path, NULL), NULL));
  run = cli_run_shell ("xgettext %s -o '%s' %s %s", XGETTEXT_ARGS, template_path, code_list,
                       data_list);
  cli_assert_done (run);
}

static void
test_potfiles (void)
{
  g_autofree char *template = tree_read (template_path);
  g_autofree char *potfiles = tree_read ("po/POTFILES");
  g_auto (GStrv) listed = find_all ("^([^#\\s]\\S*)$", potfiles);
  g_auto (GStrv) locations = find_all ("^#: (.*)$", template);
  g_autofree char *joined = g_strjoinv (" ", locations);
  g_auto (GStrv) with_strings = find_all ("(\\S+)", joined);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  g_assert_nonnull (with_strings[0]);
  for (char **path = with_strings; *path != NULL; path++) {
    if (g_hash_table_add (seen, *path) && !g_strv_contains ((const char *const *)listed, *path))
      report_fault ("%s has strings to translate, and is missing from po/POTFILES", *path);
  }
  for (char **path = listed; *path != NULL; path++) {
    if (!g_file_test (*path, G_FILE_TEST_EXISTS))
      report_fault ("po/POTFILES lists %s, which does not exist", *path);
  }
}

/* msgcmp refuses missing, empty and fuzzy translations; msgfmt, those whose formats differ. */
static void
test_complete (void)
{
  g_autofree char *linguas = tree_read ("po/LINGUAS");
  g_auto (GStrv) languages = find_all ("^(\\w+)$", linguas);

  g_assert_true (g_strv_contains ((const char *const *)languages, "zh_CN"));
  for (char **language = languages; *language != NULL; language++) {
    g_autoptr (CliRun) compare =
        cli_run_shell ("msgcmp -N po/%s.po '%s'", *language, template_path);
    g_autoptr (CliRun) check = cli_run_shell ("msgfmt --check -o /dev/null po/%s.po", *language);

    if (compare->status != 0)
      report_fault ("po/%s.po is incomplete:\n%s", *language, compare->err);
    if (check->status != 0)
      report_fault ("po/%s.po is faulty:\n%s", *language, check->err);
  }
}

static void
test_program_speaks_chinese (void)
{
  g_autoptr (CliRun) run =
      cli_run_shell ("locales=$(mktemp -d) && localedef -i zh_CN -f UTF-8 $locales/zh_CN.UTF-8 &&"
                     "LOCPATH=$locales LC_ALL=zh_CN.UTF-8 TROMINO_LOCALEDIR='%s' "
                     "tromino-cli solve -k 31; status=$?; rm -r $locales; exit $status",
                     BUILD_DIR "/po");
  g_auto (GStrv) characters = find_all ("(\\p{Han})", run->err);

  cli_assert_refused (run, 2, "31");
  if (characters[0] == NULL)
    report_fault ("This is not Chinese: %s", run->err);
}

static void
test_desktop_speaks_chinese (void)
{
  g_autofree char *desktop = tree_read (BUILD_DIR "/data/" APP_ID ".desktop");
  g_autofree char *metainfo = tree_read (BUILD_DIR "/data/" APP_ID ".metainfo.xml");
  g_auto (GStrv) comments = find_all ("^Comment\\[zh_CN\\]=(.*\\p{Han}.*)$", desktop);
  g_auto (GStrv) summaries = find_all ("<summary xml:lang=\"zh[^\"]*CN\">(.*)</summary>", metainfo);

  g_assert_nonnull (comments[0]);
  g_assert_cmpstrv (summaries, comments);
}

int
main (int argc, char **argv)
{
  int status = 0;

  tree_test_init (&argc, &argv);
  extract_template ();
  g_test_add_func ("/translations/potfiles", test_potfiles);
  g_test_add_func ("/translations/desktop-speaks-chinese", test_desktop_speaks_chinese);
  g_test_add_func ("/translations/complete", test_complete);
  g_test_add_func ("/translations/program-speaks-chinese", test_program_speaks_chinese);
  status = g_test_run ();

  g_assert_no_errno (g_unlink (template_path));
  g_free (template_path);
  return status;
}
