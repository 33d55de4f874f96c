library_sources += files(
  'blockade.c',
  'decide.c',
  'fit.c',
  'hunt.c',
  'loose.c',
  'plan.c',
  'proof.c',
  'query.c',
  'quick.c',
  'search.c',
  'solver.c',
  'table.c',
)
