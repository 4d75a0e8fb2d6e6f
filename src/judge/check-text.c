#include "judge/check-text.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "judge/decode.h"
#include "judge/parse/parse.h"
#include "judge/verify/stages.h"
#include "judge/verify/verify.h"

#include <string.h>

#define MAX_MIB 256
#define MAX_BYTES ((size_t)MAX_MIB << 20)
#define PIECE_BYTES ((size_t)64 << 10)

typedef struct {
  uint32_t first;
  uint32_t last;
} Lines;

/* A grid waits until the next one shows that it is no earlier stage. */
typedef struct {
  const TrominoCheckRequest *request;
  TrominoGrid *grid;
  GArray *copies;     /* the Lines of each time in a row that it was printed */
  TrominoLabel empty; /* as in tromino_compare_stages() */
  bool has_judged;
  bool has_stopped;
  GError *error;
} Waiting;

static void
waiting_clear (Waiting *waiting)
{
  g_clear_pointer (&waiting->grid, tromino_grid_unref);
  g_array_unref (waiting->copies);
  g_clear_error (&waiting->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Waiting, waiting_clear)

/* Returns whether to go on. */
static bool
judge (Waiting *waiting, bool is_last)
{
  const TrominoCheckRequest *request = waiting->request;

  if (!tromino_memory_has_room ((size_t)tromino_grid_n_cells (waiting->grid) *
                                    TROMINO_VERIFY_BYTES_PER_CELL,
                                &waiting->error))
    return false;

  for (guint i = 0; i < waiting->copies->len; i++) {
    const Lines lines = g_array_index (waiting->copies, Lines, i);
    TrominoVerdict *verdict = tromino_verify (waiting->grid, request->demand, request->keeps_grids);

    verdict->first_line = lines.first;
    verdict->last_line = lines.last;
    verdict->is_one_of_several = waiting->has_judged || !is_last || waiting->copies->len > 1;
    waiting->has_judged = true;
    if (!request->func (verdict, request->user_data))
      return false;
  }
  return true;
}

/* Takes @grid, which waits in place of the one before. */
static bool
add_grid (TrominoGrid *grid, void *user_data)
{
  Waiting *waiting = user_data;
  const Lines lines = { grid->rows[0].line, grid->rows[grid->n_rows - 1].line };
  const TrominoStage stage = waiting->grid != NULL
                                 ? tromino_compare_stages (waiting->grid, grid, &waiting->empty)
                                 : TROMINO_STAGE_EARLIER;

  waiting->has_stopped =
      (stage == TROMINO_STAGE_UNRELATED && !judge (waiting, false)) ||
      !tromino_memory_has_room (waiting->copies->len * sizeof lines, &waiting->error);
  if (stage != TROMINO_STAGE_SAME)
    g_array_set_size (waiting->copies, 0);
  if (!waiting->has_stopped)
    g_array_append_val (waiting->copies, lines);
  g_clear_pointer (&waiting->grid, tromino_grid_unref);
  waiting->grid = grid;
  return !waiting->has_stopped;
}

void
tromino_explain_read_error (GError **error)
{
  g_autoptr (GError) cause = error != NULL ? g_steal_pointer (error) : NULL;
  g_autofree char *plain = NULL;

  if (cause == NULL)
    return;
  plain = tromino_plain_text (tromino_error_cause (cause));
  g_set_error (error, cause->domain, cause->code, _ ("The input could not be read: %s."), plain);
}

/* A file's size is known without reading it. Returns 0 for any other stream. */
static uint64_t
query_size (GInputStream *stream, GCancellable *cancellable)
{
  g_autoptr (GFileInfo) info =
      G_IS_FILE_INPUT_STREAM (stream)
          ? g_file_input_stream_query_info (G_FILE_INPUT_STREAM (stream),
                                            G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL)
          : NULL;

  return info != NULL ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) : 0;
}

/* Appends the next piece of @stream to @bytes. Returns its size, or -1. */
static gssize
read_piece (GInputStream *stream, GString *bytes, GCancellable *cancellable, GError **error)
{
  const size_t kept = bytes->len;
  gsize count = 0;

  /* A GString doubles when it is full. */
  if (bytes->allocated_len - kept <= PIECE_BYTES &&
      !tromino_memory_has_room (bytes->allocated_len, error))
    return -1;
  g_string_set_size (bytes, kept + PIECE_BYTES);
  if (!g_input_stream_read_all (stream, bytes->str + kept, PIECE_BYTES, &count, cancellable,
                                error)) {
    tromino_explain_read_error (error);
    return -1;
  }
  g_string_truncate (bytes, kept + count);

  /* UTF-16 and UTF-32 are full of NULs, and their byte order mark has 0xFE in it. */
  if (memchr (bytes->str + kept, '\0', count) != NULL &&
      memchr (bytes->str, 0xFE, MIN (bytes->len, 4)) == NULL) {
    g_set_error_literal (
        error, TROMINO_ERROR, TROMINO_ERROR_INVALID,
        _ ("The input has NUL bytes: it is binary data, or UTF-16 without a byte order mark. Save it as UTF-8."));
    return -1;
  }
  return (gssize)count;
}

/* Returns (transfer full) all of @stream as UTF-8, or NULL. */
static char *
read_text (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  const uint64_t size = query_size (stream, cancellable);
  g_autoptr (GString) bytes = g_string_new (NULL);
  gssize count = PIECE_BYTES;

  while (count == PIECE_BYTES && MAX (size, bytes->len) <= MAX_BYTES)
    count = read_piece (stream, bytes, cancellable, error);
  if (count < 0)
    return NULL;
  if (MAX (size, bytes->len) > MAX_BYTES) {
    g_set_error (error, TROMINO_ERROR, TROMINO_ERROR_LIMIT,
                 _ ("The input is longer than the %d MiB that can be checked."), MAX_MIB);
    return NULL;
  }

  /* A large grid is ASCII, and is not worth a copy. */
  if (g_str_is_ascii (bytes->str) && strlen (bytes->str) == bytes->len)
    return g_string_free (g_steal_pointer (&bytes), FALSE);
  /* In decoding, one byte can become three, twice. */
  if (!tromino_memory_has_room (
          (g_utf8_validate_len (bytes->str, bytes->len, NULL) ? 1 : 6) * bytes->len, error))
    return NULL;
  return tromino_decode (bytes->str, bytes->len);
}

bool
tromino_check_stream (GInputStream *stream, const TrominoCheckRequest *request,
                      GCancellable *cancellable, GError **error)
{
  g_auto (Waiting) waiting = { request, .copies = g_array_new (FALSE, FALSE, sizeof (Lines)),
                               .empty = TROMINO_LABEL_MISSING };
  g_autoptr (GError) unread = NULL;
  char *text = read_text (stream, cancellable, error);

  if (text == NULL)
    return false;
  tromino_parse (text, request->demand.side, TROMINO_SPELLING_ANY, add_grid, &waiting, cancellable,
                 &unread);
  if (waiting.grid != NULL && !waiting.has_stopped)
    judge (&waiting, true);

  if (waiting.error == NULL && unread == NULL)
    return true;
  g_propagate_error (error, g_error_copy (waiting.error != NULL ? waiting.error : unread));
  return false;
}

bool
tromino_check_file (GFile *file, const TrominoCheckRequest *request, GCancellable *cancellable,
                    GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  if (stream == NULL) {
    tromino_explain_read_error (error);
    return false;
  }
  return tromino_check_stream (G_INPUT_STREAM (stream), request, cancellable, error);
}

typedef struct {
  GPtrArray *verdicts;
  guint limit;
} Collection;

static bool
collect (TrominoVerdict *verdict, void *user_data)
{
  Collection *collection = user_data;

  g_ptr_array_add (collection->verdicts, verdict);
  return collection->verdicts->len < collection->limit;
}

GPtrArray *
tromino_check_bytes (GBytes *bytes, TrominoDemand demand, guint limit, GCancellable *cancellable,
                     GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  Collection collection = { g_ptr_array_new_with_free_func ((GDestroyNotify)tromino_verdict_free),
                            limit };

  tromino_check_stream (stream, &(TrominoCheckRequest){ demand, true, collect, &collection },
                        cancellable, error);
  return collection.verdicts;
}
