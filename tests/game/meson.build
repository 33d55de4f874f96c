game_support = declare_dependency(
  link_with: static_library(
    'game_support',
    files('events.c', 'script.c'),
    include_directories: public_include,
    dependencies: support_dep,
  ),
)
foreach name : [
  'arguments', 'clock', 'draws', 'endings', 'offences', 'random', 'rulings', 'saves', 'touch', 'words',
]
  suites += {
    'name': 'game_' + name,
    'sources': files('test_' + name + '.c'),
    'dependencies': [game_support],
  }
endforeach
