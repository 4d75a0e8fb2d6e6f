/* The steps of tromino_parse(), in the order of the work:
 *
 *   clean.c    takes out markup, and puts each row of a list on a line of its own
 *   lines.c    finds each line's body: what is left for cells between a prompt and a footer
 *   tokens.c   splits a body
 *   search.c   groups lines of like shape into runs, with margins.c, columns.c and neighbors.c
 *   parse.c    decides which runs are grids, with tile-list.c and refusals.c */

#pragma once

#include "judge/parse/grid.h"
#include "judge/pattern.h"

#include <string.h>

typedef struct {
  char *text;       /* without its footer */
  char *body;       /* the end of @text: in "Result: 2 0 3 3", it is " 2 0 3 3" */
  uint32_t number;  /* in the input, from 1 */
  uint32_t prefix;  /* a hash of the prose before the body, "Result:" or "INFO"; or 0 */
  int32_t n_words;  /* in the body, other than the labels of tiles */
  int32_t n_tokens; /* in the body, by the last split; its characters, if that has a width */
  uint8_t gap;      /* above it: 1 for each rule and 2 for each blank line, up to a few */
  bool has_footer;
  bool is_taken; /* by a square */
} TrominoLine;

/* What separates the cells of a row. */
typedef struct {
  bool only_spaces; /* for labels such as ( and ; */
  char delimiter;   /* two of which have a blank cell between them, as in "2,,3" */
  int32_t width;    /* nothing separates them: each cell has this many characters, */
  int32_t length;   /* and the row is the last this many characters of the line */
} TrominoSplit;

/* White space, commas, semicolons, bars, brackets and quotes, however many. */
#define TROMINO_USUAL_SPLIT ((TrominoSplit){ 0 })

typedef struct {
  TrominoSplit split;
  const char *next; /* where to go on */
  const char *start;
  const char *end;
  TrominoLabel label; /* TROMINO_LABEL_MISSING past the last token */
} TrominoToken;

/* Neighboring lines that are read as rows. */
typedef struct {
  TrominoLine *lines; /* borrowed */
  int32_t n_rows;
  TrominoSplit split;
  int32_t columns; /* the cells of most rows */
  int32_t left;    /* how many tokens stand beside the cells, such as row numbers */
  int32_t right;
  bool is_ragged; /* its rows differ in length */
  bool is_square; /* and surely whole: no line beside it could be another row */
  uint8_t rank;   /* see parse.c */
} TrominoRun;

/* Replaces *@text. In the result \n ends a line; \v ends a row within a line, as <br> does; and \f
 * ends a line within a row. Returns false if there is no memory. */
bool tromino_clean (char **text, GError **error);

/* Cuts @text in place. Returns (transfer full) its TrominoLine, or NULL if there is no memory. An
 * empty line that is taken stands at either end, so that every other has two neighbors. */
GArray *tromino_cut_lines (char *text, GError **error);

/* How many bytes begin both @a and @b alike, where any digit is like any other. */
size_t tromino_shared_length (const char *a, const char *b, size_t limit);

TrominoToken tromino_token_at (const TrominoLine *line, TrominoSplit split, int32_t index);
bool tromino_token_next (TrominoToken *token);
int32_t tromino_count_tokens (const char *body, TrominoSplit split);

/* Returns (transfer full) the TrominoRun of @lines in order: squares, others and single lines. */
GArray *tromino_search_runs (GArray *lines);

/* For cells that stand apart; and for cells that touch, a square or else a run of 0 columns. */
TrominoRun tromino_run_without_margins (TrominoLine *lines, int32_t n_rows, TrominoSplit split);
TrominoRun tromino_run_in_columns (TrominoLine *lines, int32_t n_rows);

/* 1 if @column numbers the rows from @first_row down, -1 if up as on a chessboard, or else 0. */
int32_t tromino_run_counts_rows (const TrominoRun *run, int32_t column, int32_t first_row);

/* Whether the last @count tokens of @line are column numbers for @run, or all one symbol. */
bool tromino_is_heading (const TrominoRun *run, const TrominoLine *line, int32_t count);

/* Whether @line differs from the rows of @run in its separators, brackets or padding. */
bool tromino_is_printed_otherwise (const TrominoRun *run, const TrominoLine *line);
bool tromino_could_be_row (const TrominoRun *run, const TrominoLine *line);

/* Returns the line right above or below @run that could be one more row, or NULL. */
const TrominoLine *tromino_find_row_beside (const TrominoRun *run);

bool tromino_run_is_list (const TrominoRun *run);

/* Returns (transfer full) the grid, with tiles numbered from 1 and the rest blank, or NULL. */
TrominoGrid *tromino_list_to_grid (TrominoRun run, int32_t side, TrominoSpelling spelling,
                                   GError **error);

/* Returns the message for what can keep a right answer in @text from being read, or NULL. */
const char *tromino_find_hazard (const char *text);

/* Whether @run is surely what the program meant. */
bool tromino_run_is_readable (const TrominoRun *run, const char *hazard, GError **error);

/* These set @error, and return false. @message is untranslated; a first %u in it stands for the
 * number of the first of @lines, and a second for that of the last. */
bool tromino_refuse (const char *message, const TrominoLine *lines, int32_t n_lines,
                     GError **error);
bool tromino_refuse_no_grid (const GArray *runs, const char *hazard, GError **error);

extern const char tromino_row_too_many[]; /* a message */

/* A row with neither the first one's prompt nor, if there are more than two, the last's footer. */
static inline const TrominoLine *
tromino_run_middle (const TrominoRun *run)
{
  return &run->lines[run->n_rows / 2];
}

static inline int32_t
tromino_row_length (const TrominoRun *run, int32_t row)
{
  return MAX (run->lines[row].n_tokens - run->left - run->right, 0);
}

/* A negative @column counts from the right. */
static inline TrominoToken
tromino_run_cell (const TrominoRun *run, int32_t row, int32_t column)
{
  return tromino_token_at (&run->lines[row], run->split,
                           run->left + column + (column < 0 ? tromino_row_length (run, row) : 0));
}
