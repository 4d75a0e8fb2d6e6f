export_sources = files(
  'export.c',
  'format.c',
  'job.c',
  'metadata.c',
  'pdf.c',
  'png-rows.c',
  'png.c',
  'signal-watch.c',
  'sink.c',
  'size.c',
  'staging.c',
  'step-list.c',
  'svg.c',
)
if cgif_dep.found()
  export_sources += files('gif.c', 'quantizer.c')
endif

export_dep = declare_dependency(
  link_with: static_library(
    'tromino-export',
    export_sources,
    dependencies: [draw_dep, png_dep, zlib_dep, cgif_dep],
  ),
  dependencies: draw_dep,
)
