competition_support = declare_dependency(
  link_with: static_library(
    'competition_support',
    files('script.c'),
    include_directories: public_include,
    dependencies: support_dep,
  ),
)
foreach name : ['arguments', 'entries', 'rounds', 'settings']
  suites += {
    'name': 'competition_' + name,
    'sources': files('test_' + name + '.c'),
    'dependencies': [competition_support],
  }
endforeach

if get_option('examples') and not meson.is_cross_build() and host_machine.system() != 'windows'
  # gacrux 1.11.65 gives the same boards and table.
  test(
    'competition_example',
    find_program('sh'),
    args: ['-c', '"$0" | diff - "$1"', small_swiss, files('../data/small-swiss.txt')],
    suite: 'competition',
  )
endif
