#include "judge/parse/label.h"

#include <string.h>

#define FNV_OFFSET UINT64_C (14695981039346656037)
#define FNV_PRIME UINT64_C (1099511628211)
#define MAX_EXACT_DOUBLE 9e15
#define NULL_WORD TROMINO_LABEL_FIRST_WORD

/* numpy.savetxt() writes 3 as 3.000000000000000000e+00. */
static bool
parse_scientific (const char *start, const char *end, TrominoLabel *label)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE] = "";
  const size_t length = (size_t)(end - start);
  char *stop = NULL;
  double value = 0;

  if (length >= sizeof text)
    return false;
  memcpy (text, start, length);
  value = g_ascii_strtod (text, &stop);
  if (*stop != '\0' || ABS (value) > MAX_EXACT_DOUBLE || value != (double)(int64_t)value)
    return false;
  *label = (int64_t)value;
  return true;
}

/* A spreadsheet writes 1024 as 1,024, and 2 as 2,0 where the comma is the decimal sign. */
static bool
parse_number (const char *start, const char *end, TrominoLabel *label)
{
  const char *digits = start + (*start == '-' || *start == '+' ? 1 : 0);
  const char *p = digits;
  int64_t value = 0;

  for (; p < end && *p >= '0' && *p <= '9'; p++) {
    if (value >= TROMINO_LABEL_MAX_NUMBER / 10)
      return false;
    value = 10 * value + (*p - '0');
    if (p[1] == ',' && end - p > 4 && strspn (p + 2, "0123456789") == 3)
      p++;
  }
  if (p == digits)
    return false;
  /* "3E+00" is 3, but "3E0" is a label in hexadecimal. */
  if (p < end && *p != '.' && (*p != ',' || p + 1 == end))
    return end - p > 2 && p[1] == '+' && parse_scientific (start, end, label);

  if (p < end) {
    do
      p++;
    while (p < end && *p == '0');
    if (p < end)
      return parse_scientific (start, end, label);
  }
  *label = *start == '-' ? -value : value;
  return true;
}

/* All spellings of "nothing" are one label, whatever their case. */
static bool
is_null_word (const char *start, size_t length)
{
  static const char *const words[] = { "None", "null", "nil", "nan", "undefined", "nothing" };

  for (size_t i = 0; i < G_N_ELEMENTS (words); i++) {
    if (length == strlen (words[i]) && g_ascii_strncasecmp (start, words[i], length) == 0)
      return true;
  }
  return false;
}

TrominoLabel
tromino_label_parse (const char *start, const char *end)
{
  TrominoLabel number = 0;
  uint64_t hash = FNV_OFFSET;

  if (start == end)
    return TROMINO_LABEL_BLANK;
  if (parse_number (start, end, &number))
    return number;
  if (g_utf8_next_char (start) == end)
    return TROMINO_LABEL_CHARACTER (g_utf8_get_char (start));
  if (is_null_word (start, (size_t)(end - start)))
    return NULL_WORD;

  for (const char *p = start; p < end; p++)
    hash = (hash ^ (guchar)*p) * FNV_PRIME;
  return TROMINO_LABEL_FIRST_WORD + (int64_t)(hash >> 4);
}

bool
tromino_label_is_filler (TrominoLabel label)
{
  return label == TROMINO_LABEL_BLANK || label == NULL_WORD ||
         label == TROMINO_LABEL_CHARACTER ('.');
}
