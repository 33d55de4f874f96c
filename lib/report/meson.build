# Written by ./dev generate; do not edit.
library_sources += files(
  'completion.c',
  'duplicates.c',
  'entrants.c',
  'entries.c',
  'fide_list.c',
  'from_competition.c',
  'from_pgn.c',
  'judging.c',
  'matching.c',
  'namesakes.c',
  'player_table.c',
  'players_file.c',
  'rate.c',
  'report.c',
  'tournament.c',
)
