#include "run-cli.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

const char *
cli_path (void)
{
  return TROMINO_CLI_PATH;
}

/* Returns (transfer full) a descriptor that reads @input. It is a file and not a pipe, since the
 * program may end without reading all of it. */
static int
open_input (const char *input)
{
  g_autofree char *path = NULL;
  const int descriptor = g_file_open_tmp ("tromino-input-XXXXXX", &path, NULL);
  const size_t length = strlen (input);

  g_assert_cmpint (descriptor, >=, 0);
  g_assert_no_errno (g_unlink (path));
  g_assert_cmpint (pwrite (descriptor, input, length, 0), ==, (ssize_t)length);
  return descriptor;
}

static char *
copy_text (GBytes *bytes)
{
  const size_t size = g_bytes_get_size (bytes);

  return g_string_free (g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize)size), FALSE);
}

static CliRun *
run_program (const char *const *argv, const char *input)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autofree char *folder = g_path_get_dirname (cli_path ());
  g_autofree char *path = g_strjoin (G_SEARCHPATH_SEPARATOR_S, folder, g_getenv ("PATH"), NULL);
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GBytes) out = NULL;
  g_autoptr (GBytes) err = NULL;
  g_autoptr (GError) error = NULL;
  CliRun *run = g_new0 (CliRun, 1);

  g_subprocess_launcher_setenv (launcher, "PATH", path, TRUE);
  g_subprocess_launcher_take_stdin_fd (launcher, open_input (input != NULL ? input : ""));
  process = g_subprocess_launcher_spawnv (launcher, argv, &error);
  g_assert_no_error (error);
  g_subprocess_communicate (process, NULL, NULL, &out, &err, &error);
  g_assert_no_error (error);

  run->status = g_subprocess_get_if_exited (process) ? g_subprocess_get_exit_status (process)
                                                     : -g_subprocess_get_term_sig (process);
  run->out = copy_text (out);
  run->size = g_bytes_get_size (out);
  run->err = copy_text (err);
  return run;
}

CliRun *
cli_run (const char *input, const char *format, ...)
{
  g_autofree char *program = g_shell_quote (cli_path ());
  g_autoptr (GString) line = g_string_new (program);
  g_auto (GStrv) argv = NULL;
  va_list values;

  g_string_append_c (line, ' ');
  va_start (values, format);
  g_string_append_vprintf (line, format, values);
  va_end (values);

  g_assert_true (g_shell_parse_argv (line->str, NULL, &argv, NULL));
  return run_program ((const char *const *)argv, input);
}

CliRun *
cli_run_shell (const char *format, ...)
{
  g_autofree char *script = NULL;
  va_list values;

  va_start (values, format);
  script = g_strdup_vprintf (format, values);
  va_end (values);

  return run_program ((const char *const[]){ "sh", "-c", script, NULL }, NULL);
}

void
cli_assert_done (const CliRun *run)
{
  g_assert_cmpstr (run->err, ==, "");
  g_assert_cmpint (run->status, ==, 0);
}

void
cli_assert_refused (const CliRun *run, int status, const char *words)
{
  if (strstr (run->err, words) == NULL)
    g_error ("Standard error lacks “%s”: %s", words, run->err);
  g_assert_cmpstr (strchr (run->err, '\n'), ==, "\n");
  g_assert_cmpstr (run->out, ==, "");
  g_assert_cmpint (run->status, ==, status);
}

void
cli_run_free (CliRun *run)
{
  g_free (run->out);
  g_free (run->err);
  g_free (run);
}
