library_sources += files(
  'category.c',
  'clock.c',
  'control.c',
  'draft.c',
  'numbers.c',
  'phrase_moves.c',
  'phrase_times.c',
  'phrases.c',
  'read.c',
  'tokens.c',
  'vocabulary.c',
  'write.c',
)
