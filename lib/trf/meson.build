# Written by ./dev generate; do not edit.
library_sources += files(
  'dates.c',
  'fields.c',
  'read.c',
  'read_boards.c',
  'read_comments.c',
  'read_event.c',
  'read_lists.c',
  'read_players.c',
  'read_roster.c',
  'write.c',
  'write_comments.c',
)
