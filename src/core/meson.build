core_deps = [glib_dep, gio_dep, math_dep]

core_lib = static_library(
  'tromino-core',
  'board-options.c',
  'board.c',
  'choice.c',
  'error.c',
  'i18n.c',
  'narration-code.c',
  'narration-other-sides.c',
  'narration.c',
  'number.c',
  'order.c',
  'scene-cuts.c',
  'scene-step.c',
  'scene.c',
  'solver-other-sides.c',
  'solver-search.c',
  'solver-textbook.c',
  'solver.c',
  'step.c',
  'subject.c',
  'tiling.c',
  include_directories: source_dirs,
  dependencies: core_deps,
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: source_dirs,
  dependencies: core_deps,
)
