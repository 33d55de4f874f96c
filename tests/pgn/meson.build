suites += [
  {'name': 'pgn_reading', 'sources': files('test_reading.c'), 'portable': true},
  {'name': 'pgn_writing', 'sources': files('test_writing.c')},
  {'name': 'pgn_audit', 'sources': files('test_audit.c'), 'portable': true},
  {'name': 'pgn_findings', 'sources': files('test_findings.c'), 'portable': true},
  {'name': 'pgn_damage', 'sources': files('test_damage.c')},
  {'name': 'pgn_tree', 'sources': files('test_tree.c')},
  {'name': 'pgn_replay', 'sources': files('test_replay.c'), 'portable': true},
  {'name': 'pgn_limits', 'sources': files('test_limits.c')},
  {'name': 'pgn_handles', 'sources': files('test_handles.c')},
]
