suites += [
  {'name': 'mating_solver', 'sources': files('test_solver.c', 'asking.c')},
  {
    'name': 'mating_proofs',
    'sources': files('test_proofs.c', 'asking.c'),
    'internal': true,
    'portable': true,
  },
  {'name': 'mating_cases', 'sources': files('test_cases.c', 'asking.c')},
  {'name': 'mating_endings', 'sources': files('test_endings.c', 'asking.c')},
  {'name': 'mating_corpus', 'sources': files('test_corpus.c', 'asking.c')},
  {
    'name': 'mating_shadow',
    'sources': files('test_shadow.c', 'asking.c', 'locked.c'),
    'internal': true,
  },
  {
    'name': 'mating_soundness',
    'sources': files('test_soundness.c', 'asking.c', 'locked.c'),
    'internal': true,
  },
]
