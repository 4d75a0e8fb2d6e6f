/* Reads the project's own source tree. Paths are relative to its top, as in "src/core/board.c". */

#pragma once

#include <glib.h>

/* Starts the test framework, and makes the top of the source tree the current folder. */
void tree_test_init (int *argc, char ***argv);

/* Returns (transfer full) the sorted paths of the files in and below @folder that match the
 * regular expression @pattern. */
GStrv tree_find (const char *folder, const char *pattern);

/* Returns (transfer full) the paths of the README and the pages of docs/. */
GStrv tree_find_pages (void);

/* Returns (transfer full) the text of a file, which must exist. */
char *tree_read (const char *path);

/* Returns (transfer full) the first group of every match of @pattern, in which ^ and $ stand for
 * the ends of a line. */
GStrv find_all (const char *pattern, const char *text);

/* Fails the running test and lets it go on, so that one run lists every fault. */
void report_fault (const char *format, ...) G_GNUC_PRINTF (1, 2);
