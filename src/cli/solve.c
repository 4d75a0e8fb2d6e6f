/* tromino-cli solve: prints the numbered grid. */

#include "cli/command.h"
#include "core/i18n.h"
#include "core/number.h"
#include "core/solver.h"

static TrominoExit
run (const char *const *arguments)
{
  g_auto (TrominoBoardOptions) options = { 0 };
  g_autoptr (TrominoTiling) tiling = NULL;
  g_autoptr (GError) error = NULL;
  TrominoBoardRequest request;
  TrominoExit status = TROMINO_EXIT_DONE;

  if (!tromino_command_parse (&tromino_solve_command, arguments, &options, NULL, NULL, &status))
    return status;
  if (!tromino_board_options_resolve (&options, 8, &request, &error))
    return tromino_console_fail (error);
  tiling = tromino_solve (request.board, request.order, &error);
  if (tiling == NULL)
    return tromino_console_fail (error);

  for (int32_t row = 0; row < request.board.side && status == TROMINO_EXIT_DONE; row++) {
    g_autoptr (GString) line = g_string_new (NULL);

    for (int32_t column = 0; column < request.board.side; column++) {
      uint64_t number = 0;

      tromino_tiling_numbers (tiling, (TrominoRect){ row, column, 1, 1 }, &number);
      g_string_append_printf (line, " %2s", tromino_digits (number).text);
    }
    status = tromino_console_print (g_string_append_c (line, '\n')->str);
  }
  return status;
}

static const TrominoExample examples[] = {
  { N_ ("An 8 × 8 board with its special square at row 5, column 6"),
    "tromino-cli solve -k 3 -s 5,6" },
  { 0 },
};

const TrominoCommand tromino_solve_command = {
  .name = "solve",
  .summary = N_ ("Print the numbered grid of a board"),
  .examples = examples,
  .run = run,
};
