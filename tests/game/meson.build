game_support = declare_dependency(
  link_with: static_library(
    'game_support',
    files('events.c', 'random_events.c', 'script.c'),
    include_directories: public_include,
    dependencies: support_dep,
  ),
)
foreach name : [
  'arguments', 'clock', 'draws', 'endings', 'ledger', 'mating_lines', 'offences', 'online',
  'random', 'revised', 'rulings', 'saves', 'touch', 'try_play', 'words',
]
  suites += {
    'name': 'game_' + name,
    'sources': files('test_' + name + '.c'),
    'dependencies': [game_support],
  }
endforeach

if get_option('examples') and not meson.is_cross_build() and host_machine.system() != 'windows'
  # 182 - 1.2 + 2 - 6.5 - 1.5 + 2 seconds for White, and none for Black.
  test(
    'game_example',
    find_program('sh'),
    args: ['-c', '"$0" | grep "^Nc6 *176.8 *0.0 .*White wins"', timed_game],
    suite: 'game',
  )
endif

if host_machine.system() == 'linux'
  suites += {
    'name': 'game_size',
    'sources': files('test_size.c'),
    'dependencies': [game_support],
    'internal': true,
    'link_args': '-Wl,--wrap=malloc,--wrap=realloc',
  }
endif
