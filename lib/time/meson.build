# Written by ./dev generate; do not edit.
library_sources += files(
  'category.c',
  'clock.c',
  'control.c',
  'prose/draft.c',
  'prose/numbers.c',
  'prose/phrase_moves.c',
  'prose/phrase_times.c',
  'prose/phrases.c',
  'prose/tokens.c',
  'prose/vocabulary.c',
  'read.c',
  'write.c',
)
