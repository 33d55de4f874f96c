suites += {
  'name': 'base_error',
  'sources': files('test_error.c'),
  'internal': true,
  'dependencies': [
    declare_dependency(compile_args: '-DPROJECT_VERSION="@0@"'.format(meson.project_version())),
  ],
}
suites += {'name': 'base_text', 'sources': files('test_text.c'), 'internal': true}
suites += {'name': 'base_sized', 'sources': files('test_sized.c'), 'internal': true}
