/* What `test` learns of a program: what it reads, where its answer is, and whose board it is. */

#include "class.h"

static void
test_forms (void)
{
  static const char *const cases[][2] = {
    { "from-1", "\"{side} {row} {column}\" from 1" },
    { "k", "\"{k} {row} {column}\" from 0" },
    { "xy", "\"{side} {x} {y}\" from 0" },
    { "bottom-up", "\"{side} {y} {x}\" from 0" },
    { "k xy from-1", "\"{k} {x} {y}\" from 1" },
    { "k arguments", "the arguments \"{k} {row} {column}\" from 0" },
    { "arguments from-1", "the arguments \"{side} {row} {column}\" from 1" },
    { "k between=/_", "\"{k}\\n{row} {column}\" from 0" },
    { "between=// from-1", "\"{side}\\n{row}\\n{column}\" from 1" },
    { "k size-last", "\"{row} {column} {k}\" from 0" },
    { "first=1/", "\"1\\n{side} {row} {column}\" from 0" },
    { "first=y/ k between=//", "\"y\\n{k}\\n{row}\\n{column}\\nn\" from 0" },
    { "between=,,", "\"{side},{row},{column}\" from 0" },
  };
  G_GNUC_UNUSED g_autoptr (Scratch) scratch = class_enter ();

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *line = g_strdup_printf ("s: passed: 4 boards; reads %s\n", cases[i][1]);

    assert_prints (cases[i][0], "-k 1", 0, line);
  }
  assert_prints ("k from-1 wrong-stand-in", "-k 2", 1,
                 "s: failed: on \"2 1 1\", 2 faults; reads \"{k} {row} {column}\" from 1\n"
                 "*top right*chessBoard(1, 3, 2, 3, 2)\n");
  assert_prints ("", "-k 1 --base 1", 1, "s: failed: *from 1\n*");
}

static void
test_templates (void)
{
  G_GNUC_UNUSED g_autoptr (Scratch) scratch = class_enter ();

  assert_prints ("swapped between=/, from-1", "-k 2 --input '{side}\\n{column},{row}'", 0,
                 "s: passed: 20 boards; reads \"{side}\\n{column},{row}\" from 1\n");
  assert_prints ("arguments k xy", "-k 1 --arguments '{k} {x} {y}' --base 0", 0, "s: passed: *");
  assert_prints ("from-1", "-k 1 " TOLD, 1,
                 "s: failed: *it seems to read \"{side} {row} {column}\" from 1\n");
  assert_prints ("k", "-k 1 " TOLD, 1,
                 "s: failed: *it seems to read \"{k} {row} {column}\" from 0\n");
}

static void
test_files (void)
{
  G_GNUC_UNUSED g_autoptr (Scratch) scratch = class_enter ();

  assert_prints ("from=input.txt to=output.txt", "-k 2", 0,
                 "s: passed: 20 boards" READS "  remark: it reads its input from a file\n"
                 "  remark: it writes its answer to a file\n");
  assert_prints ("from=in.txt", "-k 1 " TOLD, 0, "s: passed: *from a file\n");
  assert_prints ("to=answer wrong-stand-in", "-k 2", 1,
                 "s: failed: on \"4 0 0\", 2 faults*top right*");
}

static void
test_prompts (void)
{
  G_GNUC_UNUSED g_autoptr (Scratch) scratch = class_enter ();

  assert_prints ("chatty", "-k 2", 0, "s: passed: 20 boards" READS);
  assert_prints ("echo", "-k 2", 0, "s: passed: 20 boards" READS);
  assert_prints ("echo", "-k 1 " TOLD, 0, "s: passed: 4 boards" READS);
  /* On side 2, these lines look like a third row. */
  assert_prints ("echo unpadded", "-k 2", 0, "s: passed: 20 boards" READS);
  assert_prints ("echo unpadded chatty", "-k 2", 0, "s: passed: 20 boards" READS);
  assert_prints ("echo unpadded", "-k 1 " TOLD, 0, "s: passed: 4 boards" READS);
  assert_prints ("glued repeats", "-k 1 " TOLD, 0, "s: passed: 4 boards*");
  assert_prints ("glued", "-k 2", 0, "s: passed: 20 boards" READS);
  assert_prints ("glued", "-k 2 " TOLD, 0, "s: passed: 20 boards" READS);
}

static void
test_last_grid_counts (void)
{
  G_GNUC_UNUSED g_autoptr (Scratch) scratch = class_enter ();

  assert_prints ("wrong-last", "-k 2", 1, "s: failed: *");
  assert_prints ("wrong-last after=flood", "-k 2 " TOLD, 1, "s: failed: *");
  assert_prints ("wrong-last-at-8 after=flood", "-k 3 " TOLD, 1, "s: failed: on \"8 0 0\", *");
  assert_prints ("every-board", "-k 2 " TOLD, 1, "s: failed: on \"2 0 0\", *");
  assert_prints ("every-board repeats", "-k 2 " TOLD, 1, "s: failed: on \"2 0 1\", *");
  assert_prints ("every-board", "-k 2", 1, "s: partial: chooses the special square itself*");
}

/* On 4 × 4, the center tile is 1, so tile 0 looks like one that was never written. */
static void
test_tile_zero (void)
{
  G_GNUC_UNUSED g_autoptr (Scratch) scratch = class_enter ();

  assert_prints ("special-first from-tile-0", "-k 3", 0, "s: passed: *" READS);
  assert_prints ("special-first from-tile-0 4,1,1", "-k 3", 1, "s: failed: on \"4 1 1\", *");
}

static void
test_column_first (void)
{
  G_GNUC_UNUSED g_autoptr (Scratch) scratch = class_enter ();

  assert_prints (
      "swapped", "-k 2", 1,
      "s: partial: reads the column first; 20 boards; reads \"{side} {column} {row}\" from 0\n");
  assert_prints ("swapped wrong-stand-in", "-k 2", 1,
                 "s: failed: *\"{side} {column} {row}\" from 0\n"
                 "  likely cause: the top right branch *\n  remark: it reads the column first\n");
  assert_prints ("swapped", "-k 2 " TOLD, 1, "s: failed: on \"2 0 1\", *are swapped*");
}

static void
test_own_board (void)
{
  G_GNUC_UNUSED g_autoptr (Scratch) scratch = class_enter ();

  assert_prints ("deaf", "", 1,
                 "s: partial: reads no board; its own 4 × 4 board is a valid tiling\n");
  assert_prints ("deaf side-8 random", "", 1, "s: partial: reads no board; its own 8 × 8 board *");
  assert_prints ("deaf wrong-stand-in", "", 1, "s: failed: on its own 4 × 4 board, 2 faults\n*");
  assert_prints ("deaf side-8 wrong-demo", "", 1, "s: failed: on its own 4 × 4 board, *");
  assert_prints ("deaf", "-k 2 " TOLD, 1,
                 "s: failed: on \"2 0 0\", *the same board whatever its input\n*");
}

static void
test_own_part (void)
{
  G_GNUC_UNUSED g_autoptr (Scratch) scratch = class_enter ();

  assert_prints ("k between= random echo", "-k 3", 1,
                 "s: partial: chooses the special square itself; *; reads \"{k}\"\n");
  /* Its square is on no 2 × 2 board, and that is not its fault. */
  assert_prints ("between= at-2,3", "-k 3", 1, "s: partial: *; reads \"{side}\"\n");
  assert_prints (
      "side-8 between=_ from-1", "", 1,
      "s: partial: reads no size; its own 8 × 8 boards *; reads \"{row} {column}\" from 1\n");
  assert_prints ("side-8 between=/ wrong-stand-in", "", 1, "s: failed: on \"0\\n0\", *top right*");
  assert_prints ("between= random wrong-stand-in", "-k 3", 1, "s: failed: *; reads \"{side}\"\n*");
  /* It follows its input, though wrongly. */
  assert_prints ("diagonal", "-k 2", 1, "s: failed: on \"2 0 1\", *");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/habits/forms", test_forms);
  g_test_add_func ("/habits/templates", test_templates);
  g_test_add_func ("/habits/files", test_files);
  g_test_add_func ("/habits/prompts", test_prompts);
  g_test_add_func ("/habits/last-grid-counts", test_last_grid_counts);
  g_test_add_func ("/habits/tile-zero", test_tile_zero);
  g_test_add_func ("/habits/column-first", test_column_first);
  g_test_add_func ("/habits/own-board", test_own_board);
  g_test_add_func ("/habits/own-part", test_own_part);
  return g_test_run ();
}
