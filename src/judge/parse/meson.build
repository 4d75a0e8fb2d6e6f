judge_sources += files(
  'clean.c',
  'columns.c',
  'grid.c',
  'label.c',
  'lines.c',
  'margins.c',
  'neighbors.c',
  'parse.c',
  'refusals.c',
  'search.c',
  'tile-list.c',
  'tokens.c',
)
