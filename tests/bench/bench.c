#include "bench.h"

#include <stdlib.h>

static int
compare_times (const void *a, const void *b)
{
  const int64_t first = *(const int64_t *)a;
  const int64_t second = *(const int64_t *)b;

  return (first > second) - (first < second);
}

double
bench_seconds (BenchFunc func, void *data, uint32_t runs)
{
  g_autofree int64_t *times = g_new (int64_t, runs);
  const uint32_t middle = runs / 2;

  for (uint32_t i = 0; i < runs; i++) {
    const int64_t start = g_get_monotonic_time ();

    func (data);
    times[i] = g_get_monotonic_time () - start;
  }
  qsort (times, runs, sizeof *times, compare_times);
  return (double)times[middle] / G_USEC_PER_SEC;
}

void
bench_report (const char *work, const char *target, bool met, const char *format, ...)
{
  g_autofree char *figures = NULL;
  va_list args;

  va_start (args, format);
  figures = g_strdup_vprintf (format, args);
  va_end (args);
  g_print ("%s: %s (target: %s, %s)\n", work, figures, target, met ? "met" : "MISSED");
}

void
bench_report_speedup (const char *work, double seconds, double baseline, double target)
{
  g_autofree char *goal = g_strdup_printf ("%g times", target);

  bench_report (work, goal, baseline >= target * seconds,
                "%.1f ms against %.1f ms, %.1f times as fast", seconds * 1000, baseline * 1000,
                baseline / seconds);
}
