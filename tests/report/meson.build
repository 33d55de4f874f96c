suites += [
  {'name': 'report_entries', 'sources': files('test_entries.c')},
  {'name': 'report_from_competition', 'sources': files('test_from_competition.c')},
  {'name': 'report_from_pgn', 'sources': files('test_from_pgn.c')},
  {'name': 'report_suspect_games', 'sources': files('test_suspect_games.c')},
  {'name': 'report_tournament', 'sources': files('test_tournament.c')},
]
