# Written by ./dev generate; do not edit.
library_sources += files(
  'array.c',
  'cpu.c',
  'error.c',
  'message.c',
  'output.c',
  'result.c',
  'sized.c',
  'utf8.c',
  'version.c',
)
