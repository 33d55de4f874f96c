# meson-python puts the shared library into the wheel, where chessrules/_library.py looks for it.
install_subdir(
  'chessrules',
  install_dir: import('python').find_installation(pure: true).get_install_dir(),
  exclude_directories: ['__pycache__', '_pyinstaller/__pycache__'],
  install_tag: 'python-runtime',
)
