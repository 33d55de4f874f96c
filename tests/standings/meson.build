standings_support = files('scripted.c')
suites += [
  {'name': 'standings_codes', 'sources': [files('test_codes.c'), standings_support]},
  {'name': 'standings_generated', 'sources': [files('test_generated.c'), standings_support]},
  {'name': 'standings_places', 'sources': [files('test_places.c'), standings_support]},
  {'name': 'standings_reasons', 'sources': [files('test_reasons.c'), standings_support]},
  {'name': 'standings_values', 'sources': [files('test_values.c'), standings_support]},
]
