#include "cli/export-run.h"

#include "cli/progress.h"
#include "core/i18n.h"

#include <glib-unix.h>

#define PROGRESS_MILLISECONDS 100

static const int ending_signals[] = { SIGINT, SIGTERM, SIGHUP };

typedef struct {
  GCancellable *cancellable;
  int number;
  guint source; /* 0 when not watched */
  bool caught;
} Watch;

typedef struct {
  TrominoExport *export;
  TrominoProgress progress;
  Watch watches[G_N_ELEMENTS (ending_signals)];
  GAsyncResult *result; /* NULL until the export has ended */
} Run;

/* It stays in place, since timeout(1) and impatient users send a signal twice. */
static gboolean
on_signal (void *user_data)
{
  Watch *watch = user_data;

  watch->caught = true;
  g_cancellable_cancel (watch->cancellable);
  return G_SOURCE_CONTINUE;
}

static bool
is_under_nohup (void)
{
  struct sigaction action;

  return sigaction (SIGHUP, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

static void
watch_signals (Run *run, GCancellable *cancellable)
{
  for (size_t i = 0; i < G_N_ELEMENTS (ending_signals); i++) {
    Watch *watch = &run->watches[i];

    *watch = (Watch){ .cancellable = cancellable, .number = ending_signals[i] };
    if (watch->number != SIGHUP || !is_under_nohup ())
      watch->source = g_unix_signal_add (watch->number, on_signal, watch);
  }
}

/* A shell stops its loop or script only when the program has died of the signal. */
static void
release_signals (Run *run)
{
  for (size_t i = 0; i < G_N_ELEMENTS (ending_signals); i++) {
    Watch *watch = &run->watches[i];

    g_clear_handle_id (&watch->source, g_source_remove);
    if (watch->caught) {
      (void)signal (watch->number, SIG_DFL);
      (void)raise (watch->number);
    }
  }
}

static gboolean
on_tick (void *user_data)
{
  Run *run = user_data;

  tromino_progress_update (tromino_export_get_progress (run->export), &run->progress);
  return G_SOURCE_CONTINUE;
}

static void
on_written (GObject *source, GAsyncResult *result, void *user_data)
{
  ((Run *)user_data)->result = g_object_ref (result);
}

static bool
write_export (TrominoExport *export, const char *path, GError **error)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Run run = { export, .progress = tromino_progress_start (_ ("Exporting"), path == NULL) };
  const guint ticks = g_timeout_add (PROGRESS_MILLISECONDS, on_tick, &run);
  bool written = false;

  /* Standard output leaves nothing to clean up, and a write to it may block for good. */
  if (path != NULL)
    watch_signals (&run, cancellable);
  /* This turns `ulimit -f` from a sudden death into a failed write. */
  (void)signal (SIGXFSZ, SIG_IGN);

  tromino_export_write_async (export, path, cancellable, on_written, &run);
  while (run.result == NULL)
    g_main_context_iteration (NULL, TRUE);
  written = tromino_export_write_finish (run.result, error);

  g_object_unref (run.result);
  g_source_remove (ticks);
  tromino_progress_clear (&run.progress);
  release_signals (&run);
  return written;
}

TrominoExit
tromino_export_run (TrominoExport *export, const char *path)
{
  g_auto (GStrv) notes = tromino_export_list_notes (export);
  g_autoptr (GError) error = NULL;

  if (!write_export (export, path, &error))
    return tromino_console_fail (error);
  for (char **note = notes; *note != NULL; note++)
    tromino_console_note (*note);
  return TROMINO_EXIT_DONE;
}
