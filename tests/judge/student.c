/* Stands in for any student's program. Its first argument is a file of words that say how it
 * behaves, so tests run it with --run "student {}". Without one it is simply right. */

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_SIDE 64

static GStrv habits;
static int board[MAX_SIDE][MAX_SIDE];
static int n_tiles;

static bool
has (const char *habit)
{
  return g_strv_contains ((const char *const *)habits, habit);
}

/* What follows "@name=" in a habit, or NULL. */
static const char *
value_of (const char *name)
{
  for (char **habit = habits; *habit != NULL; habit++) {
    if (g_str_has_prefix (*habit, name) && (*habit)[strlen (name)] == '=')
      return *habit + strlen (name) + 1;
  }
  return NULL;
}

static void
cover (int top, int left, int row, int column, int size)
{
  const int half = size / 2;
  int tile = 0;

  if (size == 1)
    return;
  if (has ("special-first"))
    cover (row - (row - top) % half, column - (column - left) % half, row, column, half);
  tile = ++n_tiles;
  for (int i = 0; i < 4; i++) {
    const int down = i / 2;
    const int across = i % 2;
    const bool holds = (row >= top + half) == down && (column >= left + half) == across;
    int r = holds ? row : top + half - 1 + down;
    const int c = holds ? column : left + half - 1 + across;

    if (!holds)
      board[r][c] = tile;
    if (!holds && i == 1 && has ("wrong-stand-in"))
      r = top;
    if (!holds || !has ("special-first"))
      cover (top + down * half, left + across * half, r, c, half);
  }
}

G_GNUC_NORETURN static void
hang (void)
{
  /* Not for ever, in case a test fails to kill it. */
  g_usleep ((gulong)60 * G_USEC_PER_SEC);
  _Exit (0);
}

static void
hog (void)
{
  char *volatile block = g_malloc ((size_t)1200 << 20);

  memset (block, 1, (size_t)1200 << 20);
  hang ();
}

/* Does what the habit "@when=…" says. */
static void
misbehave (const char *when)
{
  const char *how = value_of (when);
  volatile int *volatile nowhere = NULL;

  if (g_strcmp0 (how, "flushed-hang") == 0 && fflush (stdout) == 0)
    hang ();
  if (g_strcmp0 (how, "hang") == 0)
    hang ();
  while (g_strcmp0 (how, "flood") == 0 && puts ("Again? (y/n)") >= 0)
    continue;
  while (g_strcmp0 (how, "rows") == 0 && puts ("1 2 3 4") >= 0)
    continue;
  if (g_strcmp0 (how, "hog") == 0)
    hog ();
  if (g_strcmp0 (how, "crash") == 0)
    *nowhere = 1; /* NOLINT(clang-analyzer-core.NullDereference) */
  if (g_strcmp0 (how, "status") == 0)
    exit (7);
}

/* Adds to the file at @path for as long as it lives. */
G_GNUC_NORETURN static void
beat (const char *path)
{
  for (int i = 0; i < 6000; i++) {
    FILE *file = fopen (path, "ab");

    if (file != NULL && fputc ('.', file) != EOF)
      (void)fclose (file);
    g_usleep (10000);
  }
  _Exit (0);
}

static void
start_child (const char *self, const char *path)
{
  const char *arguments[] = { self, "--beat", path, NULL };

  g_assert_true (g_spawn_async (NULL, (GStrv)arguments, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL,
                                NULL, NULL));
  while (!g_file_test (path, G_FILE_TEST_EXISTS))
    g_usleep (1000);
}

/* It refuses to work in a folder that an earlier run has used. */
static void
litter (void)
{
  if (g_file_test ("nest", G_FILE_TEST_EXISTS) || g_mkdir_with_parents ("nest/deep", 0700) != 0 ||
      !g_file_set_contents ("nest/deep/file", "litter", -1, NULL))
    exit (1);
}

/* It is as strict as Python's int(input()): the separators must be those of "between=", and what
 * comes first that of "first=". It reads as many numbers as there are separators, and one more. */
static void
read_numbers (char **arguments, int numbers[3])
{
  const char *between = value_of ("between") != NULL ? value_of ("between") : "__";
  const char *first = value_of ("first") != NULL ? value_of ("first") : "";
  char text[100] = "";
  char *rest = text + strlen (first);

  if (has ("arguments")) {
    g_autofree char *joined = g_strjoinv (" ", arguments);

    g_snprintf (text, sizeof text, "%s\n", joined);
  } else if ((value_of ("from") != NULL && freopen (value_of ("from"), "r", stdin) == NULL) ||
             fread (text, 1, sizeof text - 1, stdin) == 0) {
    exit (1);
  }
  g_strdelimit (g_strdelimit (text, " ", '_'), "\n", '/');
  if (!g_str_has_prefix (text, first))
    exit (1);
  for (size_t i = 0; i <= strlen (between); i++) {
    numbers[i] = (int)g_ascii_strtoll (rest, &rest, 10);
    if (*rest++ != (between[i] != '\0' ? between[i] : '/'))
      exit (1);
  }
}

static void
show (int side, int row, int column)
{
  g_autofree char *name = g_strdup_printf ("%d,%d,%d", side, row, column);

  if (side > MAX_SIDE || MIN (row, column) < 0 || MAX (row, column) >= side)
    exit (1);
  if (value_of ("refuses") != NULL && g_str_has_prefix (name, value_of ("refuses"))) {
    puts ("Not that one.");
    return;
  }
  n_tiles = 0;
  memset (board, 0, sizeof board);
  cover (0, 0, row, column, side);
  if (has (name))
    board[side - 1][side - 1] = 999;
  for (int i = 0; i < side * side; i++)
    printf (has ("glued") ? "T%d %s" : (has ("unpadded") ? "%d%s" : "%4d%s"),
            board[i / side][i % side] - has ("from-tile-0"),
            i % side == side - 1 ? "\n" : (has ("unpadded") ? " " : ""));
}

static void
answer (int side, int row, int column)
{
  if (has ("wrong-demo"))
    puts ("1 1 2 2\n1 3 3 2\n4 3 3 5\n4 4 5 5\nAnd another:");
  for (int i = 0; has ("every-board") && i < side * side; i++) {
    printf ("Next:\n");
    show (side, i / side, i % side);
  }
  if (!has ("every-board"))
    show (side, row, column);
  if (has ("wrong-last") || (has ("wrong-last-at-8") && side == 8)) {
    (void)fflush (stdout);
    puts ("Final answer:");
    for (int i = 0; i < side * side; i++)
      printf ("%4d%s", board[i / side][0], i % side == side - 1 ? "\n" : "");
  }
}

static void
solve (const int numbers[3])
{
  const bool has_own_side = has ("side-8");
  const int *cell = has ("size-last") || has_own_side ? numbers : numbers + 1;
  const int size = has_own_side ? 8 : numbers[has ("size-last") ? 2 : 0];
  const int side = has ("k") ? 1 << CLAMP (size, 0, 7) : size;
  const int base = has ("from-1");
  int row = has ("xy") ? side - 1 - (cell[1] - base) : cell[has ("swapped")] - base;
  int column = has ("xy") ? cell[0] - base : cell[!has ("swapped")] - base;

  if (has ("random") && side > 0) {
    row = g_random_int_range (0, side);
    column = g_random_int_range (0, side);
  }
  if (has ("at-2,3")) {
    row = 2;
    column = 3;
  }
  if (has ("bottom-up"))
    row = side - 1 - row;
  if (has ("echo"))
    printf ("%d %d\n", row, column);
  if (has ("diagonal"))
    column = row;
  answer (side, row, column);
}

int
main (int argc, char **argv)
{
  g_autofree char *script = NULL;
  int numbers[3] = { 4, 0, 1 };

  if (argc == 3 && g_str_equal (argv[1], "--beat"))
    beat (argv[2]);
  if (argc > 1 && !g_file_get_contents (argv[1], &script, NULL, NULL))
    return 1;
  habits = g_strsplit (script != NULL ? script : "", " ", -1);

  if (value_of ("child") != NULL)
    start_child (argv[0], value_of ("child"));
  if (has ("litter"))
    litter ();
  if (value_of ("says") != NULL && fprintf (stderr, "%s\n", value_of ("says")) > 0)
    puts (value_of ("says"));
  misbehave ("before");
  if (!has ("deaf"))
    read_numbers (argv + MIN (argc, 2), numbers);
  if (value_of ("to") != NULL && freopen (value_of ("to"), "w", stdout) == NULL)
    return 1;
  if (has ("chatty"))
    printf ("请输入行号和列号(0-%d)：", numbers[0] - 1);
  do {
    if (has ("glued"))
      printf ("Row and column of the gap (from 0 on):");
    solve (numbers);
  } while (has ("repeats"));
  if (has ("chatty"))
    printf ("共使用 %d 个骨牌\n", n_tiles);
  misbehave ("after");
  return 0;
}
