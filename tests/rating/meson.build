suites += [
  {
    'name': 'rating_game',
    'sources': files('test_game.c'),
    'dependencies': [cc.find_library('m', required: false)],
  },
  {'name': 'rating_fshr', 'sources': files('test_fshr.c')},
  {'name': 'rating_sheet', 'sources': files('test_sheet.c')},
]
