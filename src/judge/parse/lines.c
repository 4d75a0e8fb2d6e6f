/* Blank lines and rules are left out. In the others, the body is what follows the last prose.
 *
 * A caption, such as "Row:", is always prose. A word or a tag is prose if a neighboring line begins
 * alike, as in a log. So is a word that touches a cell or follows another word, and a tag that
 * follows prose. Any other stays in the body, as the special square of "2 hole 3 3" must. */

#include "base/memory.h"
#include "judge/parse/reader.h"

#define MAX_GAP 8
#define MAX_LABELS 100000
#define MAX_PREFIX 256 /* bytes */
#define LONG_ROW 1024  /* bytes */

/* The groups of prose_pattern. A match is of the last group that GRegex counts. */
enum {
  CELL = 1,
  CAPTION,
  TAG,
  WORD
};

static const char prose_pattern[] =
    /* Cells that look like words. */
    "([a-z]?None|null|0x\\w+)"
    /* Captions. */
    "|(^ *[^[\\s][^[]*(?=\\[++ *+(?:[-\\d'\"N][^]]*[ ,]|[^]\\s]*,))" /* all before a list */
    "|^.{0,200}?\\pL].{0,60}?(?=\\[\\[)"                             /* "[INFO] " before "[[" */
    "|\\pL[^\\s,;|]{0,64}?[:?=>](?:[^\\s(),]{1,8}\\))?"              /* "Row:", "k?", "k(k<=9)" */
    "|\\b\\d+:(?!\\d\\d:)|[\")][:?]|] ="                             /* "12:", "(1-10):", "[8] =" */
    "|(?:\\pL+[a-z]|\\p{Han}+) [:?=]"                                /* "Size :" */
    "|(?<![a-z] )\\b[a-z] [:=]|^ *\\w ="                             /* "n =" */
    "|\\((?!null)[a-z][^(),]+\\)[:?]?"                               /* "(y/n)" */
    "|\\([^(),]{0,20}(?:\\w[-~^]\\w|<)[^(),]{0,20}\\)[:?]?"          /* "(0~3)", "(2^k)" */
    "|\\b\\pL{3,}+ (?:x y|[kn]) [:?=]?"                              /* "enter k" */
    "|\\p{Han}{2,}+(?=[-.#*@])"                                      /* "棋盘为" before "-1" */
    "|^ *(?!None)[A-Z][a-z]{2,}(?= \\d+$)"                           /* "Case" before a number */
    "|\\b\\pL\\w*+(?=[([])"                                          /* "cover" before a bracket */
    "|\\bL[ -]?(?=[a-z]{4}|型)"                                      /* the L of "1 L tile" */
    "|->|=>|<-|>>>|={4,}"                                            /* arrows and bars */
    "|^\\s*//(?=\\S)|^#(?=\\d)(?!.*#\\d)"         /* a comment sign that touches a cell */
    "|(?<![-\\d])\\d[-\\dT]*+:\\d\\d:[-\\d:.,Z]*" /* "2031-05-06T10:00:00,123" */
    "|\\b\\d[\\dm]*+\\.\\d++(?: ?s\\w*|e-\\d+)"   /* "1.5 s", "0m0.002s", "3.1e-05" */
    "|\\b\\d[\\d.]*+ ?[mnuµ]s\\b"                 /* "7ms" */
    "|(?<![\\d.])0\\.(?=\\d\\d)0*+\\d++(?!e\\+))" /* "0.000123" */
    /* Tags, which stand before cells: "[pid 47]" and "[1,]", or the "7 |" of "7 | 1 1". */
    "|(\\[(?: *\\d+,?|[^][,]{0,40}?\\pL{2}[^][]{0,60}+)](?= +(?!\\*/)[^][ ,;|\\\\/])"
    "|(?:^|(?<=[:?])) *\\d+ *\\|(?= *(?:[^|\\s]+\\s+[^|\\s]|[^|\\s]{3})[^|]*\\|?$))"
    /* Words: "棋盘", "size", "is". */
    "|(\\p{Han}+|[^\\P{L}\\p{Han}]{3,}|\\b\\pL\\p{Ll}\\b)";

/* A word that stands twice side by side is a tile's label: "red red", "tile2, tile2", "2号 2号". */
static const char label_pattern[] =
    "(?<!\\w)(?![a-zA-Z][^\\pL(])(\\d*+\\pL++(?:\\(\\d++\\)|\\d*+))[][\\s,;|'\"]++\\1(?!\\w)";

static const char rule_pattern[] =
    "\\A(?:[][\\s{},;|+`]*+"                                                  /* "", "]," */
    "|[\\s|]*[-=+:]{2}[-=+:|\\s]*+"                                           /* "|--|--|" */
    "|(?:.{0,80}\\pL)?(?=[\\W_]*+\\z).*?(?:[-=+:]{3}|([#*~_])\\1{3}).*+)\\z"; /* "INFO +---+" */

/* "Row 1:" and "Row 12:" have the same hash. */
static uint32_t
hash_letters (const char *start, const char *end)
{
  uint32_t hash = 1;

  for (const char *p = start; p < end; p++)
    hash = g_ascii_isalpha (*p) || (guchar)*p >= 0x80 ? 31 * hash + (guchar)*p : hash;
  return hash;
}

/* A list of tiles has a million such lines, which need no look for prose. */
static bool
is_few_numbers (const TrominoLine *line)
{
  return strlen (line->text) < LONG_ROW &&
         line->text[strspn (line->text, G_CSET_DIGITS " \t,-")] == '\0';
}

/* Returns (transfer full) the first match of @pattern in @line. A long row that is not the last has
 * prose only near its start. */
static GMatchInfo *
match_line (const char *pattern, const TrominoLine *line)
{
  const bool is_long = MIN (strlen (line->text), strlen (line[1].text)) > LONG_ROW;
  const gssize length =
      is_long ? (gssize)(MAX_PREFIX + strcspn (line->text + MAX_PREFIX, " \t,;")) : -1;
  GMatchInfo *match = NULL;

  g_regex_match_full (tromino_pattern_compile (pattern), line->text, length, 0, 0, &match, NULL);
  return match;
}

/* Adds the hashes of the words that label tiles in @line to the set of @labels. */
static void
find_labels (const TrominoLine *line, GHashTable *labels)
{
  g_autoptr (GMatchInfo) match = match_line (label_pattern, line);

  for (int start = 0, end = 0;
       g_hash_table_size (labels) < MAX_LABELS && g_match_info_fetch_pos (match, 1, &start, &end);
       g_match_info_next (match, NULL))
    g_hash_table_add (labels,
                      GUINT_TO_POINTER (hash_letters (line->text + start, line->text + end)));
}

size_t
tromino_shared_length (const char *a, const char *b, size_t limit)
{
  size_t i = 0;

  while (i < limit && (a[i] == b[i] || (g_ascii_isdigit (a[i]) && g_ascii_isdigit (b[i]))))
    i++;
  return i;
}

/* Cuts @line at @footer, as in "4 4 5 5 Press any key", if that leaves as many tokens from @cells
 * on as the line above has. */
static void
cut_footer (TrominoLine *line, char *cells, char *footer)
{
  char *end = footer > cells && footer[-1] == ' ' ? footer - 1 : footer;
  const char first = *end;

  *end = '\0';
  line->has_footer = line[-1].n_tokens > 1 &&
                     tromino_count_tokens (cells, TROMINO_USUAL_SPLIT) == line[-1].n_tokens;
  if (line->has_footer) {
    line->body = cells;
    line->n_words = 0;
  } else {
    *end = first;
  }
}

/* Whether a neighbor begins as @line does up to @end, as the lines of a log do. */
static bool
is_log_prefix (const TrominoLine *line, const char *end)
{
  const size_t length = (size_t)(end - line->text);

  return *end != '\0' && length <= MAX_PREFIX &&
         (tromino_shared_length (line->text, line[-1].text, length) == length ||
          tromino_shared_length (line->text, line[1].text, length) == length);
}

/* As in "Result2 0 3 3" and "4 4 5 5Done". But "2hole" is two cells. */
static bool
touches_cell (const TrominoLine *line, const char *start, const char *end)
{
  return g_ascii_isalnum (*end) ||
         (start > line->text && g_ascii_isalnum (start[-1]) && !g_ascii_islower (*start));
}

static void
find_body (TrominoLine *line, GHashTable *labels)
{
  g_autoptr (GMatchInfo) match = match_line (prose_pattern, line);
  char *after_log = line->text;
  char *footer = NULL;           /* the first match after the log's prefix */
  const char *after_word = NULL; /* the token that follows the last word */

  for (int from = 0, to = 0; g_match_info_fetch_pos (match, 0, &from, &to);
       g_match_info_next (match, NULL)) {
    const int group = g_match_info_get_match_count (match) - 1;
    char *start = line->text + from;
    char *end = line->text + to;

    if (group == CELL || tromino_label_is_filler (tromino_label_parse (start, end)) ||
        g_hash_table_contains (labels, GUINT_TO_POINTER (hash_letters (start, end))))
      continue;
    if (is_log_prefix (line, end)) {
      line->body = after_log = end;
      line->n_words = 0;
      after_word = footer = NULL;
      continue;
    }
    if (group == CAPTION || (group == TAG && line->body > after_log) ||
        (group == WORD && (start == after_word || touches_cell (line, start, end)))) {
      line->body = end;
      line->n_words = 0;
    } else {
      line->n_words += group == WORD;
    }
    footer = footer != NULL ? footer : start;
    after_word = group == WORD ? end + strspn (end, " \t,;|()'\"") : NULL;
  }
  /* A footer is prose, or one last word. */
  if (footer != NULL && (line->body > footer || strchr (footer, ' ') == NULL))
    cut_footer (line, after_log, footer);
}

/* A word that begins @line is a title if the next line is a token shorter: "Result 2 0 3 3". */
static void
drop_title (TrominoLine *line)
{
  const TrominoToken first = tromino_token_at (line, TROMINO_USUAL_SPLIT, 0);

  if (line->n_tokens > 1 && line->n_tokens == line[1].n_tokens + 1 &&
      line->n_tokens != line[-1].n_tokens && tromino_label_is_word (first.label)) {
    line->body += first.end - line->body;
    line->n_words--;
    line->n_tokens--;
  }
}

static void
append_lines (GArray *lines, char *text)
{
  TrominoLine line = { .number = 1 };

  for (char *next = text; next != NULL;) {
    char *end = next + strcspn (next, "\n\v");
    const char line_end = *end;
    uint32_t n_wraps = 0;

    *end = '\0';
    for (char *p = next; (p = strchr (p, '\f')) != NULL; *p = ' ')
      n_wraps++;
    line.text = line.body = next;

    if ((end > next && g_ascii_isdigit (end[-1])) ||
        !tromino_pattern_occurs (rule_pattern, line.text)) {
      g_array_append_val (lines, line);
      line.gap = 0;
    } else {
      line.gap = MIN (line.gap + (next[strspn (next, " \t")] == '\0' ? 2 : 1), MAX_GAP);
    }
    line.number += n_wraps + (line_end == '\n');
    next = line_end != '\0' ? end + 1 : NULL;
  }
}

GArray *
tromino_cut_lines (char *text, GError **error)
{
  char *nothing = strchr (text, '\0');
  const TrominoLine empty = { nothing, nothing, .is_taken = true };
  g_autoptr (GHashTable) labels = g_hash_table_new (NULL, NULL);
  GArray *lines = NULL;
  TrominoLine *first = NULL;
  guint count = 3;

  for (const char *p = text; (p = strpbrk (p, "\n\v")) != NULL; p++)
    count++;
  /* Each line may become a run, in an array that doubles when it is full. */
  if (!tromino_memory_has_room (count * (sizeof (TrominoLine) + 2 * sizeof (TrominoRun)), error))
    return NULL;
  lines = g_array_sized_new (FALSE, FALSE, sizeof (TrominoLine), count);
  g_array_append_val (lines, empty);
  append_lines (lines, text);
  g_array_append_val (lines, empty);

  first = &g_array_index (lines, TrominoLine, 1);
  for (const TrominoLine *line = first; !line->is_taken; line++) {
    if (!is_few_numbers (line))
      find_labels (line, labels);
  }
  for (TrominoLine *line = first; !line->is_taken; line++) {
    if (!is_few_numbers (line))
      find_body (line, labels);
    line->n_tokens = tromino_count_tokens (line->body, TROMINO_USUAL_SPLIT);
  }
  for (TrominoLine *line = first; !line->is_taken; line++) {
    if (line->n_words > 0)
      drop_title (line);
    line->prefix = line->body > line->text ? hash_letters (line->text, line->body) : 0;
  }
  return lines;
}
