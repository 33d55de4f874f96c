project('consumer', 'c')

# The installed library, or else a checkout in subprojects/chessrules.
executable('consumer', 'consumer.c', dependencies: dependency('chessrules', version: '>= 1.0'))
