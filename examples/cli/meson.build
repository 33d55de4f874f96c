command_sources = files(
  'arguments.c',
  'commands.c',
  'competition_file.c',
  'escape.c',
  'figure.c',
  'help.c',
  'input.c',
  'json.c',
  'main.c',
  'output.c',
  'table.c',
  'can_mate.c',

  'check.c',
  'clean.c',
  'games.c',
  'progress.c',

  'elo.c',
  'rate.c',
  'rate_report.c',
  'ratings.c',
  'time.c',

  'perft.c',

  'position.c',

  'show.c',
)

chessrules_command = executable(
  'chessrules',
  command_sources,
  dependencies: chessrules_dep,
  # So that it finds its library under any prefix.
  install_rpath: command_rpath,
  install: true,
)
install_man('chessrules.1')
