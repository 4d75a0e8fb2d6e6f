/* The lines along which each kind of part is cut. Places here are crossings of grid lines. */

#include "core/scene-private.h"

typedef struct {
  TrominoScene *scene;
  TrominoCutState state;
} Knife;

static void
add_line (const Knife *knife, TrominoSpan line)
{
  const TrominoSpan extent = tromino_span_of_rect (knife->scene->extent);
  const TrominoCut cut = { tromino_span_clamp (line, knife->scene->extent), knife->state.depth,
                           knife->state.strength };

  if (line.bottom >= extent.top && line.top <= extent.bottom && line.right >= extent.left &&
      line.left <= extent.right)
    g_array_append_val (knife->scene->cuts, cut);
}

/* A cut that runs from @start toward @end, leaving out its first @gap cells. */
static void
add_ray (const Knife *knife, TrominoCell start, TrominoCell end, double gap)
{
  const TrominoCell way = tromino_cell_subtract (end, start);
  const double length = ABS (way.row) + ABS (way.column);
  const double from = gap / length;
  const double to = knife->state.drawn;

  if (from < to) {
    const double rows[] = { start.row + way.row * from, start.row + way.row * to };
    const double columns[] = { start.column + way.column * from, start.column + way.column * to };

    add_line (knife, (TrominoSpan){ MIN (rows[0], rows[1]), MIN (columns[0], columns[1]),
                                    MAX (rows[0], rows[1]), MAX (columns[0], columns[1]) });
  }
}

/* Two cuts from @start, one level with it and one upright, to the row and the column of @end. */
static void
add_angle (const Knife *knife, TrominoCell start, TrominoCell end, double gap)
{
  add_ray (knife, start, (TrominoCell){ end.row, start.column }, gap);
  add_ray (knife, start, (TrominoCell){ start.row, end.column }, gap);
}

static void
add_joint (const Knife *knife, TrominoCell at)
{
  add_line (knife, (TrominoSpan){ at.row, at.column, at.row, at.column });
}

/* The two cuts around the quadrant with the hole pass the center tile; the other two cross it. */
static void
cut_quadrants (const Knife *knife, const TrominoCall *call)
{
  const uint8_t shift = knife->scene->shift;
  const TrominoCell corner = { call->corner.row >> shift, call->corner.column >> shift };
  const int32_t side = call->part->rows >> shift;
  const TrominoCell center = tromino_cell_add (corner, (TrominoCell){ side / 2, side / 2 });
  const TrominoCorner notch = call->part->tiles[0].notch;
  const TrominoCorner elbow = tromino_corner_opposite (notch);

  add_joint (knife, center);
  add_angle (knife, center, tromino_cell_add (corner, tromino_corner_offset (notch, side)), 0);
  add_angle (knife, center, tromino_cell_add (corner, tromino_corner_offset (elbow, side)),
             knife->state.broken);
}

/* The large square keeps the shared cell, so the small one's cuts begin one cell out. */
static void
cut_corners (const Knife *knife, const TrominoCall *call)
{
  const TrominoCall small = tromino_call_sub_call (call, 1);
  const TrominoCell shared = tromino_call_hole (&small);
  const TrominoCorner near = tromino_corner (small.part->hole.row > 0, small.part->hole.column > 0);
  const TrominoCorner far = tromino_corner_opposite (near);
  const TrominoCell large_tip = tromino_cell_add (shared, tromino_corner_offset (far, 1));
  const TrominoCell small_tip = tromino_cell_add (shared, tromino_corner_offset (near, 1));
  const int32_t side = call->part->rows;

  add_joint (knife, large_tip);
  add_angle (knife, large_tip, tromino_cell_add (call->corner, tromino_corner_offset (near, side)),
             0);
  add_angle (knife, small_tip, tromino_cell_add (call->corner, tromino_corner_offset (far, side)),
             1);
}

static void
cut_halves (const Knife *knife, const TrominoCall *call)
{
  const TrominoCall first = tromino_call_sub_call (call, 0);
  const TrominoCall second = tromino_call_sub_call (call, 1);
  const TrominoCell first_size = { first.part->rows, first.part->columns };

  add_ray (knife, second.corner, tromino_cell_add (first.corner, first_size), 0);
}

void
tromino_scene_add_cuts (TrominoScene *scene, const TrominoCall *call, TrominoCutState state)
{
  const Knife knife = { scene, state };

  if (state.drawn <= 0 || state.strength <= 0)
    return;

  switch (call->part->kind) {
  case TROMINO_PART_QUADRANTS:
    cut_quadrants (&knife, call);
    break;
  case TROMINO_PART_CORNERS:
    cut_corners (&knife, call);
    break;
  case TROMINO_PART_HALVES:
    cut_halves (&knife, call);
    break;
  case TROMINO_PART_CELL:
  case TROMINO_PART_SEARCHED:
  case TROMINO_PART_BLOCK:
    break;
  }
}
