#include "app/wait.h"

/* A condition may come true without any event in this process. */
#define POLL_MILLISECONDS 10

static gboolean
wake_up (gpointer user_data)
{
  return G_SOURCE_CONTINUE;
}

void
wait_once (int64_t began, const char *place, const char *condition)
{
  const guint alarm = g_timeout_add (POLL_MILLISECONDS, wake_up, NULL);

  g_main_context_iteration (NULL, TRUE);
  g_source_remove (alarm);
  if (g_get_monotonic_time () - began > WAIT_LIMIT_SECONDS * G_TIME_SPAN_SECOND)
    g_error ("%s: gave up waiting until %s", place, condition);
}
