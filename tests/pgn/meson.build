suites += [
  {'name': 'pgn_reading', 'sources': files('test_reading.c'), 'portable': true},
]
