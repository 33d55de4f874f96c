# Written by ./dev generate; do not edit.
library_sources += files(
  'blockade.c',
  'decide.c',
  'fit.c',
  'loose.c',
  'loose_pieces.c',
  'plan.c',
  'plan_distance.c',
  'playout.c',
  'proof.c',
  'query.c',
  'quick.c',
  'search.c',
  'solver.c',
  'table.c',
  'terrain.c',
)
