/* Runs the ```console examples of README.md and docs/.
 *
 * A line that starts with "$ " is a command for sh, continued while lines end in a backslash. The
 * lines after it are its exact output, standard error included. Each page has one empty folder. */

#include "config.h"
#include "support/run-cli.h"
#include "tree.h"

#include <string.h>

/* The groups are a block's indentation, as in a list item, and its lines. */
#define BLOCK_PATTERN "^( *)```console *\\n((?s).*?)^ *```"

typedef struct {
  char *command;
  GString *output;
} Example;

static void
example_clear (void *data)
{
  Example *example = data;

  g_free (example->command);
  g_string_free (example->output, TRUE);
}

static void
parse_block (const char *block, size_t indent, GArray *examples)
{
  g_auto (GStrv) lines = g_strsplit (block, "\n", -1);
  Example *last = NULL;

  /* The block ends with a newline, so the last element is no line. */
  for (char **next = lines; next[0] != NULL && next[1] != NULL; next++) {
    const char *line = *next + MIN (indent, strspn (*next, " "));

    if (last != NULL && g_str_has_suffix (last->command, "\\")) {
      g_autofree char *start = last->command;

      last->command = g_strconcat (start, "\n", line, NULL);
    } else if (g_str_has_prefix (line, "$ ")) {
      const Example example = { g_strdup (line + 2), g_string_new (NULL) };

      g_array_append_val (examples, example);
      last = &g_array_index (examples, Example, examples->len - 1);
    } else if (last != NULL) {
      g_string_append_printf (last->output, "%s\n", line);
    } else {
      g_error ("A console block must start with “$ ”, not “%s”", line);
    }
  }
}

/* Returns (transfer full) an array of Example. */
static GArray *
parse_page (const char *page)
{
  g_autoptr (GRegex) regex =
      g_regex_new (BLOCK_PATTERN, G_REGEX_MULTILINE, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GArray *examples = g_array_new (FALSE, FALSE, sizeof (Example));

  g_array_set_clear_func (examples, example_clear);
  g_regex_match (regex, page, G_REGEX_MATCH_DEFAULT, &match);
  for (; g_match_info_matches (match); g_match_info_next (match, NULL)) {
    g_autofree char *indent = g_match_info_fetch (match, 1);
    g_autofree char *block = g_match_info_fetch (match, 2);

    parse_block (block, strlen (indent), examples);
  }
  return examples;
}

/* Returns the command's exit status; @status is what it sees as $?. */
static int
run_example (const Example *example, const char *folder, int status)
{
  g_autoptr (GString) command = g_string_new (example->command);
  g_autoptr (CliRun) run = NULL;

  g_string_replace (command, "build-aux/run cli", "tromino-cli", 0);
  run = cli_run_shell ("exec 2>&1; cd '%s' || exit; (exit %d); %s", folder, status, command->str);
  if (!g_str_equal (run->out, example->output->str))
    report_fault ("$ %s\nshould print:\n%sbut prints:\n%s%s", example->command,
                  example->output->str, run->out, run->err);
  return run->status;
}

static void
test_page (const void *data)
{
  const GArray *examples = data;
  g_autofree char *folder = g_dir_make_tmp ("tromino-examples-XXXXXX", NULL);
  g_autoptr (CliRun) removal = NULL;
  int status = 0;

  g_assert_nonnull (folder);
  for (guint i = 0; i < examples->len; i++) {
    const Example *example = &g_array_index (examples, Example, i);

    if (!HAVE_GIF && strstr (example->command, "gif") != NULL)
      g_test_message ("Not run, since this build has no GIF export: %s", example->command);
    else
      status = run_example (example, folder, status);
  }
  removal = cli_run_shell ("rm -r '%s'", folder);
  cli_assert_done (removal);
}

static void
test_parser (void)
{
  g_autoptr (GArray) examples = parse_page ("```sh\n$ not this\n```\n"
                                            "```console\n$ a \\\n  b\n  1\n\n$ c\n```\n"
                                            "- item\n  ```console\n  $ d\n    2\n  ```\n");
  const char *const expected[][2] = { { "a \\\n  b", "  1\n\n" }, { "c", "" }, { "d", "  2\n" } };

  g_assert_cmpuint (examples->len, ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < G_N_ELEMENTS (expected); i++) {
    g_assert_cmpstr (g_array_index (examples, Example, i).command, ==, expected[i][0]);
    g_assert_cmpstr (g_array_index (examples, Example, i).output->str, ==, expected[i][1]);
  }
}

static void
test_some_found (const void *n_examples)
{
  g_assert_cmpuint (GPOINTER_TO_UINT (n_examples), >, 0);
}

/* Returns how many examples the page has. */
static guint
add_page (const char *path)
{
  g_autofree char *page = tree_read (path);
  g_autofree char *name = g_strconcat ("/examples/", path, NULL);
  g_autoptr (GArray) examples = parse_page (page);

  if (examples->len > 0)
    g_test_add_data_func_full (name, g_array_ref (examples), test_page,
                               (GDestroyNotify)g_array_unref);
  return examples->len;
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) pages = NULL;
  guint n_examples = 0;

  tree_test_init (&argc, &argv);
  pages = tree_find_pages ();
  for (char **page = pages; *page != NULL; page++)
    n_examples += add_page (*page);

  g_test_add_func ("/examples/parser", test_parser);
  g_test_add_data_func ("/examples/some-found", GUINT_TO_POINTER (n_examples), test_some_found);
  return g_test_run ();
}
