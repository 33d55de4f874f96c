# Written by ./dev generate; do not edit.
library_sources += files(
  'diagram.c',
  'fen_counters.c',
  'fen_fields.c',
  'fen_read.c',
  'fen_write.c',
  'letters.c',
  'match.c',
  'move_read.c',
  'move_write.c',
  'pattern.c',
  'repair.c',
  'scan.c',
  'svg.c',
  'symbols.c',
  'uci.c',
)
