/* Waiting for a condition while the main loop runs. Tests never sleep for a fixed time. */

#pragma once

#include <glib.h>
#include <stdint.h>

/* Only there to turn a hang into a message. */
#define WAIT_LIMIT_SECONDS 120

#define WAIT_UNTIL(condition)                                                                      \
  for (const int64_t wait_began = g_get_monotonic_time (); !(condition);)                          \
  wait_once (wait_began, G_STRLOC, #condition)

/* Runs the main loop once, or fails the test if the wait that @began then has taken too long. */
void wait_once (int64_t began, const char *place, const char *condition);
