/* What a program reads, and where and how it prints its answer. learn.h finds these out once, and
 * they then hold for all its boards. */

#pragma once

#include "judge/parse/grid.h"
#include "text/input-form.h"

#define TROMINO_MAX_PROMPT 256
/* As an own side that is not known yet. */
#define TROMINO_ANY_SIDE (-1)

typedef struct {
  TrominoInputForm form;
  bool reads_column_first; /* and its form says so */
  bool reads_file;         /* so it gets its input as input.txt and in.txt too */

  int32_t own_side;      /* that it prints whatever it is told, or 0 */
  bool has_own_special;  /* it chooses the special square */
  int32_t smallest_side; /* that is sure to hold that square, or 0 */

  bool writes_file;                /* its answer is in the one file that it writes */
  char prompt[TROMINO_MAX_PROMPT]; /* that touches its first cell, or "" */
  int32_t trace_width;             /* how many numbers end the line before its answer, or 0 */
  TrominoSpelling spelling;
  bool counts_from_zero; /* a valid board of side 8 or more has a tile 0 */

  bool needs_terminal; /* it ends in a way that loses buffered output */
  bool lingers;        /* it goes on after its answer, so there is no use in waiting */
} TrominoHabits;

/* Returns (transfer full) what it reads, for people: "k, row, column, counted from 1". */
char *tromino_habits_describe_input (const TrominoHabits *habits);

static inline bool
tromino_habits_choose_board (const TrominoHabits *habits)
{
  return habits->own_side != 0 || habits->has_own_special;
}

static inline bool
tromino_habits_ignore_input (const TrominoHabits *habits)
{
  return habits->own_side != 0 && habits->has_own_special;
}
