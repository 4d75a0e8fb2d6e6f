test_env = environment(
  {
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'G_DEBUG': 'gc-friendly',
    'G_SLICE': 'always-malloc',
    'GIO_USE_VFS': 'local',
    'GSETTINGS_BACKEND': 'memory',
    'LC_ALL': 'C.UTF-8',
    'LANGUAGE': '',
  },
)

# Every test program speaks TAP. The time limit only catches hangs.
test_defaults = {'env': test_env, 'protocol': 'tap', 'timeout': 600}

subdir('support')
subdir('core')
subdir('cli')
