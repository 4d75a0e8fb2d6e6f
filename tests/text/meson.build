foreach name : ['write']
  test(
    name,
    executable(f'test-@name@', f'test-@name@.c', dependencies: [support_dep, text_dep]),
    suite: 'text',
    kwargs: test_defaults,
  )
endforeach
