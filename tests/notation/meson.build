suites += [
  {'name': 'notation_fen', 'sources': files('test_fen.c')},
  {'name': 'notation_read', 'sources': files('test_read.c'), 'portable': true},
  {'name': 'notation_write', 'sources': files('test_write.c')},
  {'name': 'notation_scan', 'sources': files('test_scan.c'), 'internal': true, 'portable': true},
  {'name': 'notation_diagram', 'sources': files('test_diagram.c')},
]
