/* The baseline for solve: the program as textbooks print it. Usage: textbook K */

#include <stdio.h>
#include <stdlib.h>

static int *board;
static size_t side;
static int tiles;

static void
cover (size_t top, size_t left, size_t special_row, size_t special_column, size_t size)
{
  const size_t half = size / 2;
  int tile = 0;

  if (size == 1)
    return;
  tile = ++tiles;

  for (size_t quadrant = 0; quadrant < 4; quadrant++) {
    const size_t down = quadrant / 2;
    const size_t right = quadrant % 2;
    size_t row = special_row;
    size_t column = special_column;

    if ((row >= top + half) != down || (column >= left + half) != right) {
      row = top + half - 1 + down;
      column = left + half - 1 + right;
      board[row * side + column] = tile;
    }
    cover (top + down * half, left + right * half, row, column, half);
  }
}

int
main (int argc, char **argv)
{
  if (argc != 2)
    return EXIT_FAILURE;
  side = (size_t)1 << strtoul (argv[1], NULL, 10);
  board = calloc (side * side, sizeof *board);
  if (board == NULL)
    return EXIT_FAILURE;

  cover (0, 0, 0, 0, side);
  for (size_t row = 0; row < side; row++) {
    for (size_t column = 0; column < side; column++)
      printf ("%d\t", board[row * side + column]);
    printf ("\n");
  }
  free (board);
  return EXIT_SUCCESS;
}
