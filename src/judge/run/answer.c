#include "judge/run/answer.h"

#include "judge/decode.h"
#include "judge/parse/parse.h"
#include "judge/pattern.h"
#include "judge/verify/verify.h"

#include <stdlib.h>
#include <string.h>

#define START_BYTES 8192
#define START_BYTES_A_CELL 512
#define ASSUMED_SIDE 16
#define MAX_FOOTER_LINES 8
#define FOOTER                                                                                     \
  "\\A(?:.*(?:\\pL{2}|\\p{Han})|\\s*\\S+\\s*$)" /* a line with a word, or of one token */

typedef struct {
  int32_t side;
  bool wants_first_tiling;
  TrominoGrid *last;
  TrominoGrid *first_tiling;
} Choice;

size_t
tromino_endless_output_limit (int32_t side)
{
  const size_t length = side > 0 ? (size_t)side : ASSUMED_SIDE;

  return START_BYTES + START_BYTES_A_CELL * length * length;
}

bool
tromino_grid_is_full (const TrominoGrid *grid, int32_t side)
{
  return grid != NULL && tromino_grid_is_square (grid) &&
         (side == TROMINO_ANY_SIDE || grid->columns == side);
}

/* 0 for a full grid. */
static int32_t
measure_distance (const TrominoGrid *grid, int32_t side)
{
  const int32_t wanted = side == TROMINO_ANY_SIDE ? grid->columns : side;

  return abs (grid->columns - wanted) + abs (grid->n_rows - wanted) +
         !tromino_grid_is_square (grid);
}

/* Whether @grid is a mere piece of a flood of lines: all its rows are alike, or no board has its
 * width. */
static bool
is_flood (const TrominoGrid *grid)
{
  const int32_t n_later = tromino_grid_n_cells (grid) - grid->columns;

  return !tromino_side_is_power_of_two (grid->columns) ||
         memcmp (grid->cells, grid->cells + grid->columns,
                 (size_t)n_later * sizeof (TrominoLabel)) == 0;
}

static bool
choose (TrominoGrid *grid, void *user_data)
{
  Choice *choice = user_data;

  if (choice->wants_first_tiling && choice->first_tiling == NULL &&
      tromino_grid_is_full (grid, choice->side)) {
    g_autoptr (TrominoVerdict) verdict = tromino_verify (grid, (TrominoDemand){ 0 }, false);

    if (verdict->n_faults == 0)
      choice->first_tiling = tromino_grid_ref (grid);
  }
  if (choice->last == NULL ||
      measure_distance (grid, choice->side) <= measure_distance (choice->last, choice->side)) {
    g_clear_pointer (&choice->last, tromino_grid_unref);
    choice->last = tromino_grid_ref (grid);
  }
  tromino_grid_unref (grid);
  return true;
}

static const char *
find_line_before (const char *text, const char *end)
{
  while (end > text && g_ascii_isspace (end[-1]))
    end--;
  while (end > text && end[-1] != '\n')
    end--;
  return end;
}

const char *
tromino_find_last_line (const char *text)
{
  return find_line_before (text, strchr (text, '\0'));
}

const char *
tromino_find_last_rows (const char *text, int32_t count)
{
  const char *start = tromino_find_last_line (text);

  for (int32_t i = 0; i < MAX_FOOTER_LINES && tromino_pattern_occurs (FOOTER, start); i++)
    start = find_line_before (text, start);
  for (; count > 1; count--)
    start = find_line_before (text, start);
  return start;
}

uint32_t
tromino_count_lines (const char *bytes, size_t length)
{
  uint32_t count = 0;

  for (size_t i = 0; i < length; i++)
    count += bytes[i] == '\n';
  return count;
}

/* Returns (transfer full) @text, which it takes, with a line end after each prompt. If a trace
 * looks like a row on this @side, a blank line sets the last rows off from it. */
static char *
set_off_grid (char *text, const TrominoHabits *habits, int32_t side, bool is_endless)
{
  const bool has_trace = side > 0 && side == habits->trace_width && !is_endless;
  g_autofree char *line = NULL;
  GString *parted = NULL;

  if (*habits->prompt == '\0' && !has_trace)
    return text;
  line = g_strconcat (habits->prompt, "\n", NULL);
  parted = g_string_new (text);
  g_free (text);
  if (*habits->prompt != '\0')
    g_string_replace (parted, habits->prompt, line, 0);
  if (has_trace)
    g_string_insert_c (parted, tromino_find_last_rows (parted->str, side) - parted->str, '\n');
  return g_string_free (parted, FALSE);
}

TrominoGrid *
tromino_find_answer (GBytes *output, const TrominoHabits *habits, int32_t side, bool is_cut_off,
                     GError **error)
{
  const size_t limit = tromino_endless_output_limit (side);
  size_t length = 0;
  const char *bytes = g_bytes_get_data (output, &length);
  const bool is_endless = is_cut_off && length > limit;
  Choice choice = { side, .wants_first_tiling = is_endless };
  char *text = NULL;
  uint32_t n_lines = 0;
  g_autoptr (TrominoGrid) last = NULL;
  g_autoptr (TrominoGrid) first_tiling = NULL;
  g_autoptr (GError) refusal = NULL;

  if (is_endless) {
    for (length = limit; length > 0 && bytes[length - 1] != '\n';)
      length--;
  }
  text = set_off_grid (tromino_decode (bytes, length), habits, side, is_endless);
  n_lines = is_endless ? tromino_count_lines (text, strlen (text)) : 0;
  tromino_parse (text, MAX (side, 0), habits->spelling, choose, &choice, NULL, &refusal);
  last = choice.last;
  first_tiling = choice.first_tiling;

  /* Grids without end have no last one. The first tiling stands for them, whatever its board, so
   * that nothing is gained by printing every board. */
  if (first_tiling != NULL && (refusal != NULL || last->rows[0].line > n_lines / 2))
    return g_steal_pointer (&first_tiling);
  if (refusal == NULL)
    return is_endless && is_flood (last) ? NULL : g_steal_pointer (&last);
  g_propagate_error (error, g_steal_pointer (&refusal));
  return NULL;
}
