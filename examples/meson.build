subdir('cli')

timed_game = executable('timed_game', 'timed_game.c', dependencies: chessrules_dep)
