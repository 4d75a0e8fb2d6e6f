# What tests compare the product with. Included as "support/reference.h".
support_dep = declare_dependency(
  link_with: static_library('test-support', 'reference.c', dependencies: core_dep),
  include_directories: include_directories('..'),
  dependencies: core_dep,
)
