public_include = include_directories('.')

install_headers('chessrules.h')
install_subdir('chessrules', install_dir: get_option('includedir'))
