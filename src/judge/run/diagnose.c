#include "judge/run/findings.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/number.h"
#include "judge/decode.h"
#include "judge/line/find.h"
#include "judge/pattern.h"

#include <string.h>

#define EXCERPT_BYTES ((size_t)16 * 1024)
#define EXCERPT_LINES 80
#define LINE_CHARACTERS 200
#define FIRST_ERROR                                                                                \
  "(?s:.*?)^\\s*\\K.*(?:Error|error:|Exception|undefined reference|multiple definition).*|\\S.*"

/* Replaces @field with the beginning of @bytes, as lines of plain text. */
static void
set_excerpt (char **field, const char *bytes, size_t size)
{
  g_autofree char *text = tromino_decode (bytes, MIN (size, EXCERPT_BYTES));
  g_autofree char *bare = tromino_pattern_replace ("\\e\\[[\\d;?]*[A-Za-z]|\\r", text, "");
  g_auto (GStrv) lines = g_strsplit (g_strchomp (bare), "\n", EXCERPT_LINES + 1);
  GString *excerpt = g_string_new (NULL);

  for (size_t i = 0; lines[i] != NULL && i < EXCERPT_LINES; i++) {
    g_autofree char *plain = tromino_plain_text (lines[i]);

    g_string_append_printf (excerpt, "%s\n", plain);
  }
  g_string_replace (excerpt, "\\u0009", "\t", 0);
  if (size > EXCERPT_BYTES || g_strv_length (lines) > EXCERPT_LINES)
    g_string_append (excerpt, "…\n");
  g_free (*field);
  *field = g_string_free (excerpt, FALSE);
}

/* Returns (transfer full) the start of @line, with spaces for its tabs. */
static char *
shorten (const char *line)
{
  const glong length = MIN (g_utf8_strlen (line, -1), LINE_CHARACTERS);

  return g_strstrip (g_strdelimit (g_utf8_substring (line, 0, length), "\t", ' '));
}

/* Where no line is found, the first error is quoted, or else the first message. */
static void
quote_errors (TrominoGrade *grade)
{
  g_autofree char *line = tromino_pattern_find (FIRST_ERROR, grade->errors);

  if (grade->clue == NULL && line != NULL)
    g_ptr_array_add (grade->remarks, shorten (line));
}

TrominoGrade *
tromino_diagnose_build (const char *name, const TrominoBuild *build)
{
  const char *reason = NULL;
  TrominoClue *clue = tromino_clue_find_in_messages (build->project, build->messages, &reason);
  TrominoGrade *grade =
      tromino_grade_new (name, TROMINO_GRADE_FAILED,
                         reason != NULL ? g_strdup_printf (_ ("does not build (%s)"), reason)
                                        : g_strdup (_ ("does not build")));

  grade->clue = clue;
  set_excerpt (&grade->errors, build->messages, strlen (build->messages));
  quote_errors (grade);
  return grade;
}

/* Returns (transfer full) such as "crashes (Segmentation fault)", or NULL if it ended well, or
 * only for lack of more input. */
static char *
describe_end (const TrominoTrial *trial, GTimeSpan timeout)
{
  char seconds[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *crash = NULL;

  if (tromino_trial_ended_well (trial) || tromino_trial_lacked_input (trial))
    return NULL;
  switch (trial->result.end) {
  case TROMINO_PROCESS_CRASHED:
    crash = tromino_process_describe_crash (trial->result.code);
    /* Translators: this and the following say what a program does; %s is the system's reason. */
    return g_strdup_printf (_ ("crashes (%s)"), crash);
  case TROMINO_PROCESS_TIMED_OUT:
    return g_strdup_printf (
        _ ("does not end within %s s"),
        g_ascii_formatd (seconds, sizeof seconds, "%g", (double)timeout / G_TIME_SPAN_SECOND));
  case TROMINO_PROCESS_TOO_MUCH_OUTPUT:
    return g_strdup_printf (_ ("prints without end (cut off at %u MiB)"),
                            tromino_max_output_mib (trial->board.side));
  case TROMINO_PROCESS_TOO_MUCH_MEMORY:
    return g_strdup_printf (_ ("takes more than %d MiB of memory"), TROMINO_MAX_PROGRAM_MIB);
  case TROMINO_PROCESS_TOO_MUCH_WRITTEN:
    return g_strdup_printf (_ ("writes more than %d MiB to files"), TROMINO_MAX_WRITTEN_MIB);
  default:
    return g_strdup_printf (_ ("exits with status %d"), (int32_t)trial->result.code);
  }
}

static void
remark_on_end (TrominoGrade *grade, const char *end)
{
  /* Translators: such as "crashes (Segmentation fault)". */
  g_ptr_array_add (grade->remarks, g_strdup_printf (_ ("remark: after the board, it %s"), end));
}

static void
show_trial (TrominoGrade *grade, const TrominoFindings *findings, const TrominoTrial *trial,
            GError **unreadable)
{
  const TrominoHabits *habits = &findings->setup.habits;
  GBytes *output = tromino_trial_get_output (trial, habits);
  GBytes *errors = trial->result.errors;

  if (!tromino_habits_ignore_input (habits)) {
    grade->input = tromino_input_form_describe_board (habits->form, trial->board);
    if (findings->was_told || findings->fit != TROMINO_FIT_NONE || trial->passed) {
      grade->reads = tromino_input_form_describe (habits->form);
      grade->reads_in_words = tromino_habits_describe_input (habits);
    }
  }
  grade->base = habits->form.base;
  grade->board = trial->board;
  grade->verdict = tromino_trial_get_verdict (trial, habits, unreadable);
  if (habits->has_own_special && grade->verdict != NULL &&
      grade->verdict->rows == grade->verdict->columns)
    grade->board =
        (TrominoBoard){ grade->verdict->rows,
                        { grade->verdict->special.row, grade->verdict->special.column } };
  set_excerpt (&grade->output, g_bytes_get_data (output, NULL), g_bytes_get_size (output));
  set_excerpt (&grade->errors, g_bytes_get_data (errors, NULL), g_bytes_get_size (errors));
}

static void
remark_on_files (TrominoGrade *grade, const TrominoFindings *findings)
{
  const TrominoHabits *habits = &findings->setup.habits;

  if (habits->reads_file && findings->fit != TROMINO_FIT_NONE && !habits->has_own_special)
    tromino_grade_add_remark (grade, _ ("it reads its input from a file"));
  if (habits->writes_file)
    tromino_grade_add_remark (grade, _ ("it writes its answer to a file"));
}

static char *
describe_pass (const TrominoHabits *habits, guint n_boards)
{
  const int32_t side = habits->own_side;
  g_autofree char *boards =
      g_strdup_printf (ngettext ("%u board", "%u boards", n_boards), n_boards);

  if (tromino_habits_ignore_input (habits))
    return g_strdup_printf (_ ("reads no board; its own %d × %d board is a valid tiling"), side,
                            side);
  if (habits->has_own_special)
    return g_strdup (_ ("chooses the special square itself; its boards are valid tilings"));
  if (side != 0)
    return g_strdup_printf (_ ("reads no size; its own %d × %d boards are valid tilings"), side,
                            side);
  if (habits->reads_column_first)
    /* Translators: such as "124 boards". */
    return g_strdup_printf (_ ("reads the column first; %s"), boards);
  return g_steal_pointer (&boards);
}

static TrominoGrade *
grade_pass (const char *name, const TrominoFindings *findings)
{
  const TrominoHabits *habits = &findings->setup.habits;
  const GArray *boards = findings->boards;
  const bool chooses_board = tromino_habits_choose_board (habits);
  TrominoGrade *grade = tromino_grade_new (
      name,
      chooses_board || habits->reads_column_first ? TROMINO_GRADE_PARTIAL : TROMINO_GRADE_PASSED,
      describe_pass (habits, boards->len));
  g_autofree char *end =
      findings->oddity != NULL ? describe_end (findings->oddity, findings->setup.timeout) : NULL;

  show_trial (grade, findings, findings->example, NULL);
  grade->side = chooses_board ? 0 : g_array_index (boards, TrominoBoard, boards->len - 1).side;
  if (end != NULL)
    remark_on_end (grade, end);
  remark_on_files (grade, findings);
  return grade;
}

static bool
has_full_grid (const TrominoGrade *grade)
{
  const TrominoVerdict *verdict = grade->verdict;

  return verdict != NULL && verdict->rows == grade->board.side &&
         verdict->columns == grade->board.side;
}

/* Every board of side 4, every third of side 8, and every fifth of the side that failed. */
static bool
is_evidence (TrominoBoard board, guint index, const TrominoTrial *failure)
{
  const TrominoBoard failed = failure->board;

  /* More runs that have to be stopped would take long, and show little. */
  if (tromino_board_equal (board, failed) ||
      (tromino_trial_was_stopped (failure) && (failed.side > 2 || board.side == 2)))
    return false;
  return board.side == 4 || (board.side == 8 && index % 3 == 0) ||
         (board.side == failed.side && (board.side == 2 || index % 5 == 0));
}

/* What further boards show of a program as a whole. */
typedef enum {
  PATTERN_NONE,
  PATTERN_ALL_ALIKE,    /* it prints the same for each */
  PATTERN_LARGER_RIGHT, /* it passes all that are larger than the one that it failed */
} Pattern;

/* Adds the verdicts on further boards to @verdicts, the wrong ones before the right ones, which
 * rule out fewer mistakes. None has a side above @max_side. */
static Pattern
gather_evidence (const TrominoFindings *findings, int32_t max_side, GPtrArray *verdicts)
{
  const TrominoTrial *failure = findings->failure;
  TrominoSetup setup = findings->setup;
  guint n_wrong = verdicts->len;
  guint n_runs = 0;
  guint n_alike = 0;
  guint n_larger = 0;
  guint n_larger_right = 0;

  for (guint i = 0; i < findings->boards->len; i++) {
    const TrominoBoard board = g_array_index (findings->boards, TrominoBoard, i);
    g_autoptr (TrominoTrial) trial = NULL;
    TrominoVerdict *verdict = NULL;

    if (board.side > max_side || !is_evidence (board, i, failure))
      continue;
    trial = tromino_trial_run (&setup, board, NULL);
    if (trial == NULL || (!trial->passed && tromino_trial_was_stopped (trial)))
      return PATTERN_NONE;
    n_runs++;
    n_larger += board.side > failure->board.side;
    n_larger_right += board.side > failure->board.side && trial->passed;
    n_alike += g_bytes_equal (tromino_trial_get_output (trial, &setup.habits),
                              tromino_trial_get_output (failure, &setup.habits));
    verdict = tromino_trial_get_verdict (trial, &setup.habits, NULL);
    if (verdict != NULL)
      g_ptr_array_insert (verdicts, trial->passed ? -1 : (int)n_wrong++, verdict);
  }
  if (n_runs > 0 && n_alike == n_runs)
    return PATTERN_ALL_ALIKE;
  return n_larger > 0 && n_larger_right == n_larger ? PATTERN_LARGER_RIGHT : PATTERN_NONE;
}

static Pattern
find_cause (TrominoGrade *grade, const TrominoFindings *findings)
{
  const TrominoHabits *habits = &findings->setup.habits;
  g_autoptr (GPtrArray) verdicts =
      g_ptr_array_new_with_free_func ((GDestroyNotify)tromino_verdict_free);
  /* Where the line is known, a cause only has to agree with it, and small boards will do. */
  const int32_t max_side = grade->clue != NULL ? MAX (findings->failure->board.side, 4) : INT32_MAX;
  Pattern pattern = PATTERN_NONE;

  if (has_full_grid (grade))
    g_ptr_array_add (verdicts, tromino_trial_get_verdict (findings->failure, habits, NULL));
  if (!habits->has_own_special &&
      (findings->fit != TROMINO_FIT_NONE || !tromino_trial_was_stopped (findings->failure)))
    pattern = gather_evidence (findings, max_side, verdicts);
  if (verdicts->len > 0 && pattern != PATTERN_ALL_ALIKE)
    grade->cause =
        tromino_cause_find ((const TrominoVerdict *const *)verdicts->pdata, verdicts->len,
                            tromino_runner_get_cancellable (findings->setup.runner));
  /* A mistake is the same on every board, but a wrong call on another one would only confuse. */
  if (grade->cause != NULL &&
      (grade->clue != NULL ? !tromino_clue_agrees_with (grade->clue, grade->cause)
                           : !has_full_grid (grade) && !tromino_cause_is_match (grade->cause)))
    g_clear_pointer (&grade->cause, tromino_cause_free);
  return pattern;
}

/* A right program fails at once if it is told the board in a way that it does not expect. Returns
 * whether that is so. */
static bool
suggest_form (TrominoGrade *grade, const TrominoFindings *findings)
{
  g_auto (TrominoFindings) other_base = { findings->setup, .side = 2, .was_told = true };
  g_auto (TrominoFindings) usual = { findings->setup, .side = 2 };
  const TrominoFindings *other = &other_base;
  g_autofree char *form = NULL;
  g_autofree char *remark = NULL;

  if (!findings->was_told || findings->fit == TROMINO_FIT_RIGHT || grade->board.side > 2 ||
      tromino_trial_was_stopped (findings->failure))
    return false;
  other_base.setup.has_asked_machine = usual.setup.has_asked_machine = true;
  other_base.setup.habits.form.base ^= 1;
  tromino_learn (&other_base, TROMINO_ANY_BASE, NULL);
  if (other_base.fit != TROMINO_FIT_RIGHT && tromino_learn (&usual, TROMINO_ANY_BASE, NULL))
    other = &usual;
  /* Swapping the row and the column is a mistake, which has a cause of its own. */
  if (other->fit != TROMINO_FIT_RIGHT || other->setup.habits.reads_column_first)
    return false;
  form = tromino_input_form_describe (other->setup.habits.form);
  remark = g_strdup_printf (_ ("it seems to read %s"), form);
  tromino_grade_add_remark (grade, remark);
  return true;
}

/* As when a program shows its board before it begins: at most one cell differs from the rest. */
static bool
is_blank (const TrominoGrid *grid)
{
  const TrominoLabel *cells = grid != NULL ? grid->cells : NULL;
  guint n_changes = 0;

  for (int32_t i = 1; cells != NULL && i < tromino_grid_n_cells (grid); i++)
    n_changes += cells[i] != cells[i - 1];
  return cells != NULL && n_changes <= 2 && grid->columns > 2;
}

/* As when a program shows its board after each step, and its time runs out on the way. */
static bool
is_unfinished (const TrominoVerdict *verdict, const TrominoFindings *findings)
{
  if (findings->failure->result.end != TROMINO_PROCESS_TIMED_OUT ||
      tromino_trial_count_lines (findings->failure, &findings->setup.habits) <
          3 * (uint32_t)verdict->rows)
    return false;
  for (guint i = 0; i < verdict->faults->len; i++) {
    if (g_array_index (verdict->faults, TrominoFault, i).kind == TROMINO_FAULT_UNCOVERED)
      return true;
  }
  return false;
}

/* Whether the way it ended came before its wrong output. An exit status alone is no reason, since
 * "void main" leaves any. */
static bool
has_crashed (const TrominoGrade *grade, const TrominoFindings *findings)
{
  const TrominoTrial *trial = findings->failure;

  if (trial->result.end == TROMINO_PROCESS_CRASHED)
    return true;
  return (trial->result.end != TROMINO_PROCESS_EXITED || *grade->errors != '\0') &&
         (!has_full_grid (grade) || is_blank (grade->verdict->grid) ||
          is_unfinished (grade->verdict, findings));
}

/* Whether the output is too short for a board, such as a refusal of the input. */
static bool
is_message (const TrominoGrade *grade, const TrominoFindings *findings)
{
  return grade->verdict == NULL && *grade->output != '\0' &&
         tromino_trial_count_lines (findings->failure, &findings->setup.habits) <
             (uint32_t)grade->board.side;
}

static void
quote_output (TrominoGrade *grade)
{
  g_autofree char *line = shorten (tromino_find_last_line (grade->output));

  g_ptr_array_add (grade->remarks, g_strdup_printf (_ ("its last line is “%s”"), line));
}

static char *
describe_output (const TrominoGrade *grade)
{
  const TrominoVerdict *verdict = grade->verdict;

  if (has_full_grid (grade))
    return g_strdup_printf (ngettext ("%s fault", "%s faults", (gulong)verdict->n_faults),
                            tromino_grouped ((uint64_t)verdict->n_faults).text);
  if (verdict != NULL)
    return g_strdup_printf (_ ("prints %d × %d cells, not %d × %d"), verdict->rows,
                            verdict->columns, grade->board.side, grade->board.side);
  return g_strdup (*grade->output != '\0' ? _ ("prints no board that can be read")
                                          : _ ("prints nothing"));
}

static char *
describe_failure (const TrominoGrade *grade, const char *failure)
{
  if (grade->input == NULL)
    /* Translators: the last is such as "2 faults". */
    return g_strdup_printf (_ ("on its own %d × %d board, %s"), grade->board.side,
                            grade->board.side, failure);
  /* Translators: a program's input, and such as "2 faults" or "prints nothing". */
  return g_strdup_printf (_ ("on %s, %s"), grade->input, failure);
}

static void
remark_on_pattern (TrominoGrade *grade, const TrominoFindings *findings, Pattern pattern)
{
  if (pattern == PATTERN_ALL_ALIKE && grade->verdict != NULL)
    tromino_grade_add_remark (grade, _ ("it prints the same board whatever its input"));
  else if (pattern == PATTERN_LARGER_RIGHT)
    tromino_grade_add_remark (grade, _ ("the larger boards that were tried are right"));
  else if (findings->fit == TROMINO_FIT_NONE && !findings->was_told && grade->clue == NULL)
    tromino_grade_add_remark (grade, _ ("none of the usual inputs makes it print a board"));
  if (findings->setup.habits.reads_column_first)
    tromino_grade_add_remark (grade, _ ("it reads the column first"));
}

static TrominoGrade *
grade_failure (const char *name, const TrominoFindings *findings)
{
  const TrominoTrial *trial = findings->failure;
  const TrominoHabits *habits = &findings->setup.habits;
  TrominoGrade *grade = tromino_grade_new (name, TROMINO_GRADE_FAILED, NULL);
  g_autofree char *end = describe_end (trial, findings->setup.timeout);
  g_autofree char *failure = NULL;
  g_autoptr (GError) unreadable = NULL;
  const char *reason = NULL;
  const TrominoProcessResult *crash = NULL;
  bool lacked_input = false;
  bool is_misfed = false;
  Pattern pattern = PATTERN_NONE;

  show_trial (grade, findings, trial, &unreadable);
  if (!tromino_habits_choose_board (habits) && trial->board.side > 2)
    grade->side = trial->board.side / 2;
  if (end != NULL && has_crashed (grade, findings))
    crash = &trial->result;
  lacked_input = grade->verdict == NULL && tromino_trial_lacked_input (trial);
  is_misfed = suggest_form (grade, findings) || lacked_input;
  if (!is_misfed && (crash != NULL || grade->verdict != NULL))
    grade->clue = tromino_clue_find (findings->setup, grade->board, crash, &reason);
  if (crash != NULL)
    failure = reason != NULL ? g_strdup_printf (_ ("crashes (%s)"), reason) : g_strdup (end);
  else if (lacked_input)
    failure = g_strdup (_ ("cannot read its input"));
  else
    failure = describe_output (grade);
  grade->summary = describe_failure (grade, failure);

  if (crash != NULL)
    quote_errors (grade);
  else if (end != NULL && tromino_trial_was_stopped (trial))
    remark_on_end (grade, end);
  else if (is_message (grade, findings) && !is_misfed)
    quote_output (grade);
  else if (unreadable != NULL && *grade->output != '\0' && !is_misfed)
    g_ptr_array_add (grade->remarks, g_strdup (unreadable->message));

  if (!is_misfed && (grade->clue == NULL || grade->clue->kind != TROMINO_STATEMENT_OTHER))
    pattern = find_cause (grade, findings);
  remark_on_pattern (grade, findings, pattern);
  remark_on_files (grade, findings);
  return grade;
}

TrominoGrade *
tromino_diagnose (const char *name, const TrominoFindings *findings)
{
  return findings->failure != NULL ? grade_failure (name, findings) : grade_pass (name, findings);
}
