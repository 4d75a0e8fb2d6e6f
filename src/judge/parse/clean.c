/* Takes out of a text what only says how it looks, and gives each row of a list a line. */

#include "base/memory.h"
#include "judge/parse/reader.h"

#define MAX_PREFIX 256 /* bytes */

/* All that most grids have. */
#define PLAIN G_CSET_DIGITS G_CSET_A_2_Z G_CSET_a_2_z " \t\n#*,-.:|"
#define ESCAPE "\033\\[[ -?]*[@-~]"
#define COLORED "\033\\[(0*[1-9][\\d;]*|0;[\\d;]+)m[^\033]*"

#define OPEN "[[({]"
#define CLOSE "[])}]"
#define INSIDE "[^][(){}:\n]" /* A colon makes "[12:00 main]" a log's prefix. */
#define PAIR OPEN " *-?\\d+[ ,]+-?\\d+ *" CLOSE
#define TILE PAIR "[ ,]*" PAIR "[ ,]*" PAIR "(?![ ,]*" OPEN ")"
/* Brackets can be labels, or hold one cell each, so a list must have a comma or two items. */
#define LIST OPEN "(?=" INSIDE "*?(?:\\S,|[\\d.]\\s+-?\\d|'\\s+'))" INSIDE "*+" CLOSE
#define WRAPPED_LIST "\\[(?=\\s*+(?:[-\\d'\"N]|\\S{1,32},))[^][;:\n]*+\n[^][;:]*+]"

/* The groups stand for a space, a line end, and , - | +. Full-width forms and accents follow. */
static const char lookalike_pattern[] =
    "([\\p{Zs}\v\f])(?<! )|([\\p{Zl}\\p{Zp}])|(、)|([−–─━═])|([│┃║])|([┌-╋╒-╰])"
    "|[！-～\\p{Mn}\\p{Cf}\\x1A](?<!\\xAD)";

static const char prefix_pattern[] =
    "^.*(?:(?:[A-Z]{4}|\\pL{3}])[]:]?"          /* up to "INFO:" or "[main]", */
    "|(?:\\d\\d|\\.\\w+):\\d\\d[\\d.,]*+(?= ))" /* or "10:00" or "main.js:42", */
    "(?:[^][]*? -(?= ))?"                       /* and on to " Board -"; */
    "|^ *(?:#(?!\\d)|//|--|(?: \\*|>|%)(?= ))"; /* or a comment sign */

typedef struct {
  const char *bytes; /* one of which is in each match; they are quicker to look for */
  const char *pattern;
  const char *replacement;
  const char *part; /* of each match that is replaced; NULL for all of it */
} Rewrite;

static const Rewrite markup[] = {
  /* HTML: a table's row is one line, and other tags are dropped. */
  { "<", "(?is)<tr\\b.*?(?:</tr>|(?=<tr\\b|</table)|\\z)", "\f", .part = "\n" },
  { "<", "(?i)<t[dh]\\b[^<>\n]*>(?:\\s*<(?:p|div)\\b[^<>\n]*>)?|</(?:p|div)>\\s*</t[dh]>",
    .replacement = "\t" },
  { "<", "(?i)</?(?:br|tr|p|div|pre|li|table)\\b[^<>\n]*>", .replacement = "\v" },
  { "<", "(?i)</?[a-z!][^<>\n]*>", .replacement = "" },
  { "&", "&nbsp;", .replacement = " " },
  /* A row of LaTeX; the blank in "[2][ ][3]"; the ways of Node and NumPy to print a cell. */
  { "\\", "^.*[ \\d]\\\\\\\\ *(?:\\\\hline)?$", " ", .part = "&|\\\\\\w*" },
  { "[", "(?<=]|] )\\[ +]|\\[ +](?= ?\\[)", .replacement = "[.]" },
  { "<", "<1 empty item>", .replacement = "." },
  { "(", "np\\.\\w+\\(([^()\n]*)\\)", .replacement = "\\1" },
  /* A list among lists is one row, even if NumPy or JSON has wrapped it. */
  { "[", "(?<=]\n)" WRAPPED_LIST "|" WRAPPED_LIST "(?=[\\s,]*[][])", "\f", .part = "\n" },
  /* In "[1 1; 0 1]" the semicolons end rows, but not in "[1; 1]" or "[pid 47; main] 1 1". */
  { ";", "\\[(?=[^][;]*+;)(?=[^][]*?[^\\s;][ ,]+[^]\\s;])[^][]*+](?! +[-\\w#*.])", "\v",
    .part = ";" },
  /* Each row of "[[1, 1], [0, 1]]" gets a line, and so does each tile: "(0, 0) (0, 1) (1, 0)". */
  { "])}", "(" TILE CLOSE "*|" LIST "(?=[ ,]*" OPEN ")|" CLOSE "(?=, *" OPEN "))[ ,]*",
    .replacement = "\\1\v" },
  /* The last comma of "[2, 0]," separates no cells. */
  { "])}", "(" CLOSE ")[,;] *$", .replacement = "\\1" },
};

static gboolean
append_rewritten (const GMatchInfo *match, GString *text, void *data)
{
  const Rewrite *how = data;
  g_autofree char *found = g_match_info_fetch (match, 0);
  g_autofree char *rewritten = how->part != NULL
                                   ? tromino_pattern_replace (how->part, found, how->replacement)
                                   : g_match_info_expand_references (match, how->replacement, NULL);

  g_string_append (text, rewritten);
  return FALSE;
}

/* Appends what a terminal shows in one color. Blocks, discs and spaces on a colored ground become
 * private-use characters, which differ by color. */
static gboolean
append_colored (const GMatchInfo *match, GString *text, void *data)
{
  g_autofree char *found = g_match_info_fetch (match, 0);
  g_autofree char *color = g_match_info_fetch (match, 1);
  const bool is_ground = tromino_pattern_occurs ("[[;](4[0-8]|10\\d)[\\d;]*m +\\z", found);

  for (const char *p = found; *p != '\0'; p = g_utf8_next_char (p)) {
    const gunichar c = g_utf8_get_char (p);
    const bool is_shape = (c >= U'▀' && c <= U'◿') || (c == ' ' && is_ground);

    g_string_append_unichar (
        text, is_shape ? TROMINO_FIRST_COLOR + (g_str_hash (color) + c) % TROMINO_N_COLORS : c);
  }
  return FALSE;
}

/* Appends the ASCII, if any, for a match of lookalike_pattern. */
static gboolean
append_ascii (const GMatchInfo *match, GString *text, void *data)
{
  const int group = g_match_info_get_match_count (match) - 1;
  g_autofree char *found = g_match_info_fetch (match, 0);
  const gunichar c = g_utf8_get_char (found);

  if (c >= U'！' && c <= U'～')
    g_string_append_c (text, (char)(c - U'！' + '!'));
  else if (group > 0)
    g_string_append_c (text, " \n,-|+"[group - 1]);
  return FALSE;
}

/* Does nothing if @error is already set. */
static void
rewrite (char **text, Rewrite how, GRegexEvalCallback append, GError **error)
{
  char *after = NULL;

  if (*error == NULL && strpbrk (*text, how.bytes) != NULL &&
      tromino_pattern_occurs (how.pattern, *text) &&
      tromino_memory_has_room (3 * strlen (*text), error))
    after = g_regex_replace_eval (tromino_pattern_compile (how.pattern), *text, -1, 0, 0, append,
                                  &how, error);
  if (after != NULL) {
    g_free (*text);
    *text = after;
  }
}

/* Takes out terminal colors, and the many kinds of line end, space and stroke. */
static void
drop_looks (char **text, GError **error)
{
  rewrite (text, (Rewrite){ "\r", "\r+\n?", .replacement = "\n" }, append_rewritten, error);
  rewrite (text, (Rewrite){ "\033", .pattern = COLORED }, append_colored, error);
  rewrite (text, (Rewrite){ "\033", ESCAPE, .replacement = "" }, append_rewritten, error);
  /* A char that counts tiles past 'z' prints 0x7F, and later 0xA0, which is then no space. */
  if (strchr (*text, 0x7F) == NULL)
    rewrite (text, (Rewrite){ "\v\f\x1A\xC2\xCC\xE2\xE3\xEF", .pattern = lookalike_pattern },
             append_ascii, error);
}

/* Takes off a log's prefix or a comment sign, if three lines or more all begin with it. */
static void
drop_prefix (char **text, GError **error)
{
  const char *first = *text + strspn (*text, "\n");
  size_t length = MIN (strcspn (first, "\n"), MAX_PREFIX);
  int32_t n_lines = 0;
  g_autofree char *shared = NULL;
  g_autofree char *prefix = NULL;
  g_autofree char *pattern = NULL;

  for (const char *line = first; *line != '\0' && length > 0;
       line += strspn (line, "\n"), n_lines++) {
    length = tromino_shared_length (first, line, length);
    line += strcspn (line, "\n");
  }
  shared = g_utf8_make_valid (first, (gssize)length);
  prefix = tromino_pattern_find (prefix_pattern, shared);
  pattern = prefix != NULL ? g_strdup_printf ("^.{%ld}", g_utf8_strlen (prefix, -1)) : NULL;
  /* A sign at both ends of a line is a frame. */
  if (pattern != NULL && n_lines > 2 && !tromino_pattern_occurs ("\\A *#.* # *$", first))
    rewrite (text, (Rewrite){ "\n", pattern, .replacement = "" }, append_rewritten, error);
}

bool
tromino_clean (char **text, GError **error)
{
  const bool is_plain = (*text)[strspn (*text, PLAIN)] == '\0';
  GError *failure = NULL;

  if (!is_plain)
    drop_looks (text, &failure);
  drop_prefix (text, &failure);
  for (size_t i = 0; !is_plain && i < G_N_ELEMENTS (markup); i++)
    rewrite (text, markup[i], append_rewritten, &failure);
  if (failure != NULL)
    g_propagate_error (error, failure);
  return failure == NULL;
}
