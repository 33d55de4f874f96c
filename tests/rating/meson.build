suites += [
  {
    'name': 'rating_game',
    'sources': files('test_game.c'),
    'dependencies': [cc.find_library('m', required: false)],
  },
  {'name': 'rating_entries', 'sources': files('test_entries.c')},
  {'name': 'rating_from_competition', 'sources': files('test_from_competition.c')},
  {'name': 'rating_from_pgn', 'sources': files('test_from_pgn.c')},
  {'name': 'rating_fshr', 'sources': files('test_fshr.c')},
  {'name': 'rating_suspect_games', 'sources': files('test_suspect_games.c')},
  {'name': 'rating_sheet', 'sources': files('test_sheet.c')},
  {'name': 'rating_tournament', 'sources': files('test_tournament.c')},
]
