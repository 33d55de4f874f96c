test(
  'command',
  python,
  args: ['-B', '-m', 'unittest', 'discover', '-s', meson.current_source_dir()],
  env: test_env + {'CHESSRULES_COMMAND': chessrules_command.full_path()},
  depends: [chessrules_command, pairing_engine],
  suite: 'command',
  timeout: 900,
)
