# For programs that drive the real window, with "app/harness.h". They start an X server and a
# session bus of their own, and take `kwargs: app_test_defaults`.
harness_dep = declare_dependency(
  link_with: static_library(
    'test-harness',
    'harness-find.c',
    'harness-input.c',
    'harness.c',
    'sandbox.c',
    'wait.c',
    c_args: '-DSCHEMA_DIR="@0@"'.format(meson.project_build_root() / 'data'),
    dependencies: [support_dep, app_deps],
  ),
  dependencies: [support_dep, app_dep],
)
app_test_defaults = test_defaults + {'depends': [tromino, schemas]}

foreach name : [
  'board',
]
  test(
    name,
    executable(f'test-@name@', f'test-@name@.c', dependencies: harness_dep),
    suite: 'app',
    kwargs: app_test_defaults,
  )
endforeach
