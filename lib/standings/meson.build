# Written by ./dev generate; do not edit.
library_sources += files(
  'codes.c',
  'crosstable.c',
  'explain.c',
  'ranking.c',
  'standings.c',
  'tiebreaks.c',
)
