# Written by ./dev generate; do not edit.
library_sources += files(
  'csv.c',
  'date.c',
  'encoding.c',
  'fields.c',
  'names.c',
  'words.c',
)
