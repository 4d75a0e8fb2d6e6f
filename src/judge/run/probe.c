#include "judge/run/probe.h"

#include "judge/decode.h"
#include "judge/explain/cause.h"
#include "judge/explain/sample.h"
#include "judge/pattern.h"

#include <string.h>

#define SMALL_SIDE 4
#define IMPATIENT_SHARE 8
#define MAX_START_BYTES 4096
#define PROMPT "[^\\n]{0,60}\\pL[^\\n]{0,3}[:：?？>=。!！.)）](?=[^\\n]*\\z)"
/* A right board outweighs the tiles of all wrong ones. */
#define SCORE_PASS 10000

TrominoTrial *
tromino_prober_run (TrominoProber *prober, TrominoHabits *habits, TrominoBoard board)
{
  TrominoTrial *trial = NULL;

  if (prober->error != NULL)
    return NULL;
  prober->setup.habits = *habits;
  /* A flood leaves nothing in a buffer, and takes long through a terminal. */
  prober->setup.habits.needs_terminal = !prober->has_flooded;
  prober->setup.expects_flood =
      prober->has_flooded && board.side <= SMALL_SIDE && habits->own_side == 0;
  trial = tromino_trial_run (&prober->setup, board, &prober->error);
  if (trial == NULL)
    return NULL;
  if (!prober->setup.has_asked_machine && trial->result.end == TROMINO_PROCESS_EXITED &&
      g_bytes_get_size (trial->result.errors) > 0 && g_bytes_get_size (trial->result.output) == 0 &&
      !tromino_trial_ended_well (trial) && !tromino_trial_lacked_input (trial)) {
    prober->setup.has_asked_machine = true;
    tromino_build_check_machine (prober->setup.build, &trial->result, &prober->error);
  }
  habits->lingers = prober->setup.habits.lingers;
  if (trial->result.end == TROMINO_PROCESS_CRASHED ||
      trial->result.end == TROMINO_PROCESS_TIMED_OUT)
    habits->needs_terminal = true;
  if (trial->result.end == TROMINO_PROCESS_TOO_MUCH_OUTPUT)
    prober->has_flooded = true;
  else if (tromino_trial_was_stopped (trial) && !trial->passed &&
           ++prober->n_hangs == TROMINO_PATIENCE)
    prober->setup.timeout /= IMPATIENT_SHARE;
  return trial;
}

TrominoGuess *
tromino_guess_new (const TrominoHabits *habits)
{
  TrominoGuess *guess = g_new0 (TrominoGuess, 1);

  guess->habits = *habits;
  guess->trials = g_ptr_array_new_with_free_func ((GDestroyNotify)tromino_trial_unref);
  return guess;
}

void
tromino_guess_free (TrominoGuess *guess)
{
  g_ptr_array_unref (guess->trials);
  g_free (guess);
}

const TrominoTrial *
tromino_guess_try (TrominoGuess *guess, TrominoProber *prober, TrominoBoard board)
{
  TrominoTrial *trial = NULL;

  for (guint i = 0; i < guess->trials->len; i++) {
    if (tromino_board_equal (((TrominoTrial *)guess->trials->pdata[i])->board, board))
      return guess->trials->pdata[i];
  }
  trial = tromino_prober_run (prober, &guess->habits, board);
  if (trial != NULL) {
    g_ptr_array_add (guess->trials, trial);
    guess->n_passed += trial->passed;
  }
  return trial;
}

static uint32_t
count_full_grids (const TrominoGuess *guess, const TrominoHabits *habits)
{
  uint32_t count = 0;

  for (guint i = 0; i < guess->trials->len; i++) {
    const TrominoTrial *trial = guess->trials->pdata[i];
    g_autoptr (TrominoGrid) grid = tromino_trial_find_answer (trial, habits, NULL);

    count +=
        tromino_grid_is_full (grid, habits->own_side != 0 ? habits->own_side : trial->board.side);
  }
  return count;
}

/* A prompt begins all outputs alike. It has words, and ends in a sign such as ":"; what follows it
 * may be part of a cell. */
static void
find_prompt (const TrominoGuess *guess, char prompt[TROMINO_MAX_PROMPT])
{
  g_autofree char *common = NULL;
  g_autofree char *valid = NULL;
  g_auto (GStrv) found = NULL;

  for (guint i = 0; i < guess->trials->len; i++) {
    size_t length = 0;
    const char *bytes = g_bytes_get_data (
        tromino_trial_get_output (guess->trials->pdata[i], &guess->habits), &length);
    g_autofree char *text = tromino_decode (bytes, MIN (length, MAX_START_BYTES));
    size_t n_alike = 0;

    if (length == 0)
      continue;
    if (common == NULL)
      common = g_strdup (text);
    while (common[n_alike] != '\0' && common[n_alike] == text[n_alike])
      n_alike++;
    common[n_alike] = '\0';
  }
  valid = g_utf8_make_valid (common != NULL ? common : "", -1);
  found = tromino_pattern_find_all (PROMPT, valid);
  if (*found != NULL)
    g_strlcpy (prompt, found[g_strv_length (found) - 1], TROMINO_MAX_PROMPT);
}

/* A trace, or an echo of the input, looks like further rows on the one side that is its width. The
 * boards of other sides show that it is none. */
static int32_t
measure_trace (const TrominoGuess *guess)
{
  for (guint i = 0; i < guess->trials->len; i++) {
    const TrominoTrial *trial = guess->trials->pdata[i];
    size_t length = 0;
    const char *bytes =
        g_bytes_get_data (tromino_trial_get_output (trial, &guess->habits), &length);
    g_autofree char *text = trial->passed && trial->result.end == TROMINO_PROCESS_EXITED
                                ? tromino_decode (bytes, length)
                                : g_strdup ("");
    const char *start = tromino_find_last_rows (text, trial->board.side + 1);
    g_autofree char *line = g_strndup (start, strcspn (start, "\n"));
    g_autofree char *end = tromino_pattern_find ("\\d[\\d\\s,]*+$", g_strstrip (line));
    g_auto (GStrv) numbers = tromino_pattern_find_all ("\\d+|,$", end != NULL ? end : "");

    if (end != NULL && (int32_t)g_strv_length (numbers) != trial->board.side)
      return (int32_t)g_strv_length (numbers);
  }
  return 0;
}

uint32_t
tromino_guess_learn_printing (TrominoGuess *guess)
{
  uint32_t n_full = count_full_grids (guess, &guess->habits);
  TrominoHabits other = guess->habits;
  uint32_t n_other = 0;

  other.writes_file = true;
  if (n_full < guess->trials->len && (n_other = count_full_grids (guess, &other)) > n_full) {
    guess->habits = other;
    n_full = n_other;
  }
  other = guess->habits;
  if (guess->trials->len > 1)
    find_prompt (guess, other.prompt);
  if (other.trace_width == 0)
    other.trace_width = measure_trace (guess);
  if ((!g_str_equal (other.prompt, guess->habits.prompt) ||
       other.trace_width != guess->habits.trace_width) &&
      (n_other = count_full_grids (guess, &other)) >= n_full) {
    guess->habits = other;
    n_full = n_other;
  }
  return n_full;
}

static int32_t
count_tiles (const TrominoSample *sample, TrominoArguments call)
{
  int32_t count = 0;

  if (call.size == 1)
    return 0;
  for (TrominoCorner quadrant = 0; quadrant < TROMINO_N_CORNERS; quadrant++)
    count += count_tiles (sample, tromino_arguments_of_quadrant (call, quadrant));
  return count + tromino_sample_has_tile (sample, call);
}

void
tromino_guess_weigh (TrominoGuess *guess)
{
  guess->n_passed = 0;
  guess->score = 0;
  for (guint i = 0; i < guess->trials->len; i++) {
    TrominoTrial *trial = guess->trials->pdata[i];
    const TrominoBoard board = trial->board;
    g_autoptr (TrominoGrid) grid = NULL;
    g_autoptr (TrominoSample) sample = NULL;

    trial->passed = tromino_trial_passes (trial, &guess->habits);
    guess->n_passed += trial->passed;
    guess->score += trial->passed ? SCORE_PASS : 0;
    grid = trial->passed ? NULL : tromino_trial_find_answer (trial, &guess->habits, NULL);
    sample = tromino_grid_is_full (grid, board.side) ? tromino_sample_new (grid) : NULL;
    if (sample != NULL)
      guess->score += 1 + count_tiles (sample, (TrominoArguments){ .special = board.special,
                                                                   .size = board.side });
  }
}

bool
tromino_guess_has_cause (const TrominoGuess *guess, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) verdicts =
      g_ptr_array_new_with_free_func ((GDestroyNotify)tromino_verdict_free);
  g_autoptr (TrominoCause) cause = NULL;

  for (guint i = 0; i < guess->trials->len; i++) {
    const TrominoTrial *trial = guess->trials->pdata[i];
    TrominoVerdict *verdict = tromino_trial_get_verdict (trial, &guess->habits, NULL);

    if (verdict != NULL)
      g_ptr_array_insert (verdicts, trial->passed ? -1 : 0, verdict);
  }
  if (verdicts->len > 0)
    cause = tromino_cause_find ((const TrominoVerdict *const *)verdicts->pdata, verdicts->len,
                                cancellable);
  return cause != NULL && tromino_cause_is_match (cause);
}
