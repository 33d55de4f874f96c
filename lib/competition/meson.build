# Written by ./dev generate; do not edit.
library_sources += files(
  'absences.c',
  'acceleration.c',
  'boards.c',
  'competition.c',
  'forbidden.c',
  'outcomes.c',
  'participants.c',
  'ranking.c',
  'scoring.c',
  'settings.c',
)
