library_sources += files(
  'category.c',
  'clock.c',
  'control.c',
  'draft.c',
  'phrases.c',
  'read.c',
  'tokens.c',
  'vocabulary.c',
  'write.c',
)
