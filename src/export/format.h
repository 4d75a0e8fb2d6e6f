/* The picture formats, and what each can hold. */

#pragma once

#include "draw/layout.h"
#include "export/size.h"

typedef enum {
  TROMINO_FORMAT_PNG,
  TROMINO_FORMAT_SVG,
  TROMINO_FORMAT_PDF,
  TROMINO_FORMAT_GIF,
} TrominoFormat;

#define TROMINO_N_FORMATS 4

typedef struct TrominoJob TrominoJob;

typedef struct {
  TrominoChoice choice; /* its name is the extension */
  TrominoSize default_size;
  const char *default_steps;       /* for tromino_step_list_parse() */
  void (*write) (TrominoJob *job); /* NULL if the program was built without it */
  TrominoMedium medium;
  bool holds_steps; /* as pages or frames; else a series is numbered files */
  uint8_t passes;   /* how often each figure is painted */
} TrominoFormatInfo;

extern const TrominoChoices tromino_formats;

const TrominoFormatInfo *tromino_format_info (TrominoFormat format);

/* Finds the format that the extension of @path names, in any letter case. */
bool tromino_format_from_path (const char *path, TrominoFormat *format, GError **error);
