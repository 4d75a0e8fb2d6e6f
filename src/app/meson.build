app_deps = [draw_dep, export_dep, text_dep, gtk_dep, adwaita_dep]

app_resources = gnome.compile_resources(
  'resources',
  'tromino.gresource.xml',
  source_dir: meson.project_source_root() / 'data' / 'icons',
  c_name: 'tromino',
)

app_lib = static_library(
  'tromino-app',
  'application.c',
  'board-input.c',
  'board-overlay.c',
  'board-view.c',
  'camera.c',
  'captions.c',
  'choice-list.c',
  'clipboard.c',
  'command-line.c',
  'export-dialog.c',
  'export-order.c',
  'export-panel.c',
  'export-preview.c',
  'export-run.c',
  'export-sample.c',
  'export-target.c',
  'export-words.c',
  'grid-intake.c',
  'grid-pane.c',
  'grid-report.c',
  'legend-view.c',
  'model-actions.c',
  'model-playback.c',
  'model-view.c',
  'model.c',
  'number-entry.c',
  'picture.c',
  'playback-bar.c',
  'player.c',
  'preferences.c',
  'recursion-pane.c',
  'shortcuts.c',
  'sidebar.c',
  'stage.c',
  'toast.c',
  'window-actions.c',
  'window.c',
  app_resources,
  dependencies: app_deps,
)

# Linked whole, since nothing calls the constructor that registers the resources.
app_dep = declare_dependency(link_whole: app_lib, dependencies: app_deps)

tromino = executable('tromino', 'main.c', dependencies: app_dep, install: true)
