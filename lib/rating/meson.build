# Written by ./dev generate; do not edit.
library_sources += files(
  'checks.c',
  'eligibility.c',
  'logistic.c',
  'regulations.c',
  'sheet.c',
)
