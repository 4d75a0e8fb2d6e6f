tromino_cli = executable(
  'tromino-cli',
  'check.c',
  'command.c',
  'console.c',
  'export-run.c',
  'export.c',
  'main.c',
  'progress.c',
  'solve.c',
  dependencies: [
    export_dep,
    text_dep,
    dependency('gio-unix-2.0'),
  ],
  install: true,
)
