/* What a file says about itself. It is in English, so that its bytes do not depend on the locale.
 */

#pragma once

#include "export/job-private.h"

#define TROMINO_CREATOR "Tromino"

typedef struct {
  char *title;       /* the board, and the step if there is only one */
  char *description; /* the export's notes; NULL if there are none */
} TrominoMetadata;

/* Returns the metadata of the file that @job writes, to be cleared. */
TrominoMetadata tromino_metadata_for_job (const TrominoJob *job);
void tromino_metadata_clear (TrominoMetadata *metadata);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TrominoMetadata, tromino_metadata_clear)
