# Written by ./dev generate; do not edit.
library_sources += files(
  'entrants.c',
  'from_pgn.c',
  'judging.c',
  'matching.c',
  'players_file.c',
  'rate.c',
  'report.c',
  'tournament.c',
)
