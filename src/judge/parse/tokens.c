#include "judge/parse/reader.h"

#define MAX_QUICK_DIGITS 18

enum {
  END = 1 << 0,
  SPACE = 1 << 1,
  BRACKET = 1 << 2, /* or quote */
  COMMA = 1 << 3,
  SEMICOLON = 1 << 4,
  BAR = 1 << 5,
};

static const uint8_t classes[256] = {
  ['\0'] = END,    [' '] = SPACE,   ['\t'] = SPACE,    ['['] = BRACKET, [']'] = BRACKET,
  ['('] = BRACKET, [')'] = BRACKET, ['{'] = BRACKET,   ['}'] = BRACKET, ['\''] = BRACKET,
  ['"'] = BRACKET, [','] = COMMA,   [';'] = SEMICOLON, ['|'] = BAR,
};

static inline uint8_t
find_separators (TrominoSplit split)
{
  if (split.delimiter == 0)
    return split.only_spaces ? SPACE : SPACE | BRACKET | COMMA | SEMICOLON | BAR;
  return SPACE | BRACKET | classes[(guchar)split.delimiter];
}

/* Makes @token the text from @start to @end, less the spaces around it. */
static bool
take (TrominoToken *token, const char *start, const char *end, const char *next)
{
  while (start < end && *start == ' ')
    start++;
  while (start < end && end[-1] == ' ')
    end--;
  *token = (TrominoToken){ token->split, next, start, end, tromino_label_parse (start, end) };
  return true;
}

static inline bool
take_plain (TrominoToken *token, const char *start, uint8_t ends)
{
  const char *end = start;
  uint64_t number = 0;

  /* A large grid is millions of plain numbers, so those are read on the spot. */
  for (; *end >= '0' && *end <= '9'; end++)
    number = 10 * number + (uint64_t)(*end - '0');
  if (end - start <= MAX_QUICK_DIGITS && (classes[(guchar)*end] & ends) != 0) {
    token->start = start;
    token->end = token->next = end;
    token->label = (TrominoLabel)number;
    return true;
  }
  while ((classes[(guchar)*end] & ends) == 0)
    end++;
  return take (token, start, end, end);
}

/* Quotes make one cell of '', ' ', '|' and "1,024". */
static bool
take_quoted (TrominoToken *token, const char *open)
{
  const char *close = strchr (open + 1, *open);
  const bool follows_separator = open > token->next || token->start == NULL;

  return close != NULL && follows_separator &&
         (close - open <= 2 || tromino_label_is_number (tromino_label_parse (open + 1, close))) &&
         take (token, open + 1, close, close + 1);
}

bool
tromino_token_next (TrominoToken *token)
{
  const uint8_t separators = find_separators (token->split);
  const char *p = token->next;
  bool needs_cell = token->start == NULL && token->split.delimiter != 0;

  if (token->split.width > 0 && *p != '\0') {
    for (int32_t i = 0; i < token->split.width && *p != '\0'; i++)
      p = g_utf8_next_char (p);
    return take (token, token->next, p, p);
  }
  while (*p == ' ')
    p++;
  for (; *p != '\0'; p++) {
    if ((classes[(guchar)*p] & separators) == 0)
      return take_plain (token, p, separators | END);
    if ((*p == '"' || *p == '\'') && take_quoted (token, p))
      return true;
    if (*p == token->split.delimiter && needs_cell)
      return take (token, p, p, p);
    needs_cell |= *p == token->split.delimiter;
  }
  *token = (TrominoToken){ token->split, p, p, p,
                           needs_cell ? TROMINO_LABEL_BLANK : TROMINO_LABEL_MISSING };
  return needs_cell;
}

TrominoToken
tromino_token_at (const TrominoLine *line, TrominoSplit split, int32_t index)
{
  TrominoToken token = { split, line->body, .label = TROMINO_LABEL_MISSING };

  if (split.width > 0)
    token.next = g_utf8_offset_to_pointer (strchr (line->body, '\0'), -split.length);
  while (index-- >= 0 && tromino_token_next (&token))
    continue;
  return token;
}

int32_t
tromino_count_tokens (const char *body, TrominoSplit split)
{
  const guchar *bytes = (const guchar *)body;
  const size_t size = strlen (body);
  uint32_t n_plain = 0;
  int32_t count = bytes[0] > ',';

  /* Most lines have only digits, and spaces, tabs or commas, which all sort below them. The
   * compiler vectorizes their count. */
  for (size_t i = 0; i < size; i++) {
    n_plain += (guchar)(((guchar)(bytes[i] - '0') <= 9) + (bytes[i] == ' ') + (bytes[i] == '\t') +
                        (bytes[i] == ','));
    count += (bytes[i] <= ',') & (bytes[i + 1] > ',');
  }
  if (n_plain == size && split.delimiter == 0 && !split.only_spaces)
    return count;
  count = 0;
  for (TrominoToken token = { split, .next = body }; tromino_token_next (&token);)
    count++;
  return count;
}
