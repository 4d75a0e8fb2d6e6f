/* The empty cells and their grid. They are painted only where nothing covers them, so the gaps
 * between tiles show no grid and can be transparent. */

#include "draw/painter.h"

#include <string.h>

static size_t
index_in (TrominoRect extent, TrominoCell cell)
{
  return (size_t)(cell.row - extent.row) * (size_t)extent.columns +
         (size_t)(cell.column - extent.column);
}

static void
cover (bool *covered, TrominoRect extent, TrominoCell cell)
{
  if (tromino_rect_contains (extent, cell))
    covered[index_in (extent, cell)] = true;
}

bool *
tromino_find_covered (const TrominoScene *scene)
{
  const TrominoRect extent = scene->extent;
  bool *covered = g_new0 (bool, (size_t)extent.rows *(size_t)extent.columns + 1);

  for (guint i = 0; i < scene->pieces->len; i++) {
    const TrominoPiece *piece = &g_array_index (scene->pieces, TrominoPiece, i);

    for (uint32_t j = 0; j < TROMINO_TILE_CELLS && !piece->settling; j++)
      cover (covered, extent, tromino_tile_cell (piece->tile, j));
  }
  for (guint i = 0; i < scene->patches->len; i++)
    cover (covered, extent, g_array_index (scene->patches, TrominoPatch, i).cell);
  for (guint i = 0; i < scene->marks->len; i++) {
    const TrominoMark *mark = &g_array_index (scene->marks, TrominoMark, i);

    if (mark->kind == TROMINO_MARK_SPECIAL)
      cover (covered, extent, mark->cell);
  }
  return covered;
}

bool
tromino_painter_is_covered (const TrominoPainter *painter, TrominoCell cell)
{
  const TrominoRect extent = painter->scene->extent;

  return !tromino_rect_contains (extent, cell) || painter->covered[index_in (extent, cell)];
}

/* A walk along a row of cells, or along a grid line with a cell on either side. */
typedef struct {
  TrominoCell start;
  TrominoCell forward;
  int32_t length;
  double line_width; /* 0 for a row of cells */
} Track;

static TrominoCell
track_cell (const Track *track, int32_t index)
{
  return (TrominoCell){ track->start.row + track->forward.row * index,
                        track->start.column + track->forward.column * index };
}

static bool
is_bare (const TrominoPainter *painter, const Track *track, int32_t index)
{
  const TrominoCell cell = track_cell (track, index);
  const TrominoCell across = { cell.row - track->forward.column, cell.column - track->forward.row };

  return !tromino_painter_is_covered (painter, cell) ||
         (track->line_width > 0 && !tromino_painter_is_covered (painter, across));
}

static TrominoBox
run_box (const TrominoPainter *painter, const Track *track, int32_t start, int32_t end)
{
  const TrominoCell from = track_cell (track, start);
  const TrominoCell to = track_cell (track, end);

  if (track->line_width > 0)
    return tromino_painter_capped_line (
        painter, (TrominoSpan){ from.row, from.column, to.row, to.column }, track->line_width);
  return tromino_painter_box (painter,
                              (TrominoSpan){ from.row, from.column, to.row + 1, to.column });
}

static void
add_bare_runs (const TrominoPainter *painter, TrominoBatch *batch, Track track)
{
  for (int32_t end = 0; end < track.length; end++) {
    const int32_t start = end;

    while (end < track.length && is_bare (painter, &track, end))
      end++;
    if (end > start)
      tromino_batch_add_box (batch, run_box (painter, &track, start, end));
  }
}

static void
paint_cells (const TrominoPainter *painter, TrominoRect area)
{
  g_auto (TrominoBatch) batch =
      tromino_painter_boxes (painter, tromino_painter_ink (painter, TROMINO_INK_EMPTY));

  for (int32_t row = area.row; row < area.row + area.rows; row++)
    add_bare_runs (painter, &batch, (Track){ { row, area.column }, { 0, 1 }, area.columns, 0 });
}

static void
paint_grid (const TrominoPainter *painter, TrominoRect area)
{
  const double width = tromino_painter_stroke (painter, TROMINO_GRID_WIDTH);
  g_auto (TrominoBatch) batch = tromino_painter_boxes (
      painter, tromino_painter_thin_ink (painter, TROMINO_INK_GRID, TROMINO_GRID_WIDTH,
                                         tromino_painter_ink (painter, TROMINO_INK_EMPTY)));

  for (int32_t row = area.row; row <= area.row + area.rows; row++)
    add_bare_runs (painter, &batch, (Track){ { row, area.column }, { 0, 1 }, area.columns, width });
  for (int32_t column = area.column; column <= area.column + area.columns; column++)
    add_bare_runs (painter, &batch, (Track){ { area.row, column }, { 1, 0 }, area.rows, width });
}

void
tromino_paint_ground (const TrominoPainter *painter)
{
  const TrominoSpan frame = painter->scene->frame;
  TrominoRect area = painter->scene->extent;

  if (memchr (painter->covered, false, (size_t)area.rows * (size_t)area.columns) == NULL)
    return;

  if (painter->pass == TROMINO_PASS_FRAMED)
    area = tromino_rect_intersect (area, tromino_span_cells (frame));
  paint_cells (painter, area);
  paint_grid (painter, area);
}
