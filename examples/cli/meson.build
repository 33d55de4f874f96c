# What the two programs share.
common_sources = files('competition_file.c', 'escape.c', 'figure.c', 'input.c', 'output.c')

command_sources = files(
  'arguments.c',
  'commands.c',
  'competition_options.c',
  'help.c',
  'json.c',
  'main.c',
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

  'boards.c',
  'pair.c',

  'lines.c',
  'sheet.c',
  'sheet_cells.c',
  'sheet_html.c',
  'standings.c',
  'standings_json.c',
  'standings_sheets.c',
  'standings_values.c',

  'safe_file.c',
  'tournament.c',
  'tournament_entries.c',
  'tournament_operands.c',
  'tournament_players.c',
  'tournament_results.c',
  'tournament_rounds.c',
  'tournament_settings.c',
  'tournament_sheets.c',
  'tournament_status.c',
  'tournament_store.c',

  'perft.c',

  'position.c',

  'show.c',
)

chessrules_command = executable(
  'chessrules',
  command_sources + common_sources,
  dependencies: chessrules_dep,
  # So that it finds its library under any prefix.
  install_rpath: command_rpath,
  install: true,
)
install_man('chessrules.1')

pairing_engine = executable(
  'chessrules-pairing',
  common_sources + files(
    'pairing_engine/check.c',
    'pairing_engine/checklist.c',
    'pairing_engine/files.c',
    'pairing_engine/generate.c',
    'pairing_engine/main.c',
    'pairing_engine/pair.c',
    'pairing_engine/plan.c',
    'pairing_engine/request.c',
  ),
  # Static, since a manager ships its engine as one file.
  dependencies: chessrules_static_dep,
  install: true,
)
install_man('chessrules-pairing.1')
