/* The options of `tromino`. */

#pragma once

#include "core/board-options.h"

typedef struct {
  bool version; /* print it and do nothing else */
  TrominoBoardRequest request;
} TrominoCommandLine;

/* Reads the NULL-terminated @argv. For --help it prints the help and exits. */
bool tromino_command_line_parse (char **argv, TrominoCommandLine *command_line, GError **error);
