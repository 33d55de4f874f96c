# Written by ./dev generate; do not edit.
library_sources += files(
  'berger.c',
)
