subdir('cli')

timed_game = executable('timed_game', 'timed_game.c', dependencies: chessrules_dep)
small_swiss = executable('small_swiss', 'small_swiss.c', dependencies: chessrules_dep)
