foreach name : ['solve', 'usage']
  test(
    name,
    executable(f'test-@name@', f'test-@name@.c', dependencies: cli_support_dep),
    suite: 'cli',
    kwargs: cli_test_defaults,
  )
endforeach
