text_lib = static_library(
  'tromino-text',
  'board-input.c',
  'decode.c',
  'format.c',
  'printer.c',
  'rows.c',
  'write.c',
  dependencies: core_dep,
)

text_dep = declare_dependency(link_with: text_lib, dependencies: core_dep)
