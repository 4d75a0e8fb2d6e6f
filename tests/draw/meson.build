foreach name : ['figure', 'layout', 'legend', 'viewport']
  test(
    name,
    executable(f'test-@name@', f'test-@name@.c', dependencies: [support_dep, draw_dep]),
    suite: 'draw',
    kwargs: test_defaults,
  )
endforeach
