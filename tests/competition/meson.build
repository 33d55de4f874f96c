competition_support = declare_dependency(
  link_with: static_library(
    'competition_support',
    files('script.c'),
    include_directories: public_include,
    dependencies: support_dep,
  ),
  include_directories: include_directories('.'),
)
foreach name : ['arguments', 'entries', 'rounds', 'settings']
  suites += {
    'name': 'competition_' + name,
    'sources': files('test_' + name + '.c'),
    'dependencies': [competition_support],
  }
endforeach
