library_sources += files(
  'checks.c',
  'csv.c',
  'eligibility.c',
  'fields.c',
  'logistic.c',
  'matching.c',
  'players_file.c',
  'rate.c',
  'regulations.c',
  'report.c',
  'sheet.c',
  'tournament.c',
)
