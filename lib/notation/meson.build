library_sources += files(
  'fen_counters.c',
  'fen_fields.c',
  'fen_read.c',
  'fen_write.c',
  'repair.c',
)
