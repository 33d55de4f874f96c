# Written by ./dev generate; do not edit.
library_sources += files(
  'attacks.c',
  'bulk.c',
  'illegal.c',
  'moves.c',
  'perft.c',
  'play.c',
  'position.c',
  'premoves.c',
  'setup.c',
  'square.c',
  'start.c',
)
