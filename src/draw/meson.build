draw_deps = [core_dep, cairo_dep, pango_dep]

draw_lib = static_library(
  'tromino-draw',
  'batch.c',
  'figure.c',
  'layout.c',
  'legend.c',
  'look.c',
  'paint-axes.c',
  'paint-ground.c',
  'paint-guides.c',
  'paint-labels.c',
  'paint-marks.c',
  'paint-pieces.c',
  'painter.c',
  'palette.c',
  'raster.c',
  'shape.c',
  'type.c',
  'viewport.c',
  dependencies: draw_deps,
)

draw_dep = declare_dependency(link_with: draw_lib, dependencies: draw_deps)
