library_sources = []
areas = [
  'base', 'text', 'board', 'notation', 'mating', 'time', 'rating', 'game', 'pgn',
  'competition', 'pairing', 'standings', 'trf', 'report',
]
foreach area : areas
  subdir(area)
endforeach

version_script = meson.current_source_dir() / 'chessrules.map'
library_link_args = []
if host_machine.system() not in ['windows', 'darwin']
  library_link_args += '-Wl,--version-script=' + version_script
endif

libchessrules = both_libraries(
  'chessrules',
  library_sources,
  include_directories: public_include,
  c_args: ['-DCR_BUILDING_LIBRARY'] + (get_option('portable') ? ['-DCR_PORTABLE'] : []),
  gnu_symbol_visibility: 'hidden',
  link_args: library_link_args,
  link_depends: version_script,
  # The soname changes only if the ABI breaks, whatever the release number.
  soversion: '1',
  version: '1.1.0',
  install: true,
)

chessrules_dep = declare_dependency(
  link_with: libchessrules.get_shared_lib(),
  include_directories: public_include,
)
chessrules_static_dep = declare_dependency(
  link_with: libchessrules.get_static_lib(),
  include_directories: public_include,
)
meson.override_dependency('chessrules', chessrules_dep, static: false)
meson.override_dependency('chessrules', chessrules_static_dep, static: true)

import('pkgconfig').generate(
  libchessrules,
  name: 'chessrules',
  description: 'A chess arbiter: the FIDE Laws of Chess and rating regulations',
)

# The way back to the prefix from the folders in it, so that an installation may be moved.
cmake_dir = get_option('libdir') / 'cmake/chessrules'
prefix_from = {}
foreach name, folder : {'bin': get_option('bindir'), 'cmake': cmake_dir}
  steps = []
  foreach part : folder.split('/')
    steps += '..'
  endforeach
  prefix_from += {name: import('fs').is_absolute(folder) ? get_option('prefix') : '/'.join(steps)}
endforeach

origin = host_machine.system() == 'darwin' ? '@loader_path' : '$ORIGIN'
command_rpath = origin / prefix_from['bin'] / get_option('libdir')

foreach name : ['chessrules-config.cmake', 'chessrules-config-version.cmake']
  configure_file(
    input: name + '.in',
    output: name,
    format: 'cmake@',
    configuration: {
      'BINDIR': get_option('bindir'),
      'INCLUDEDIR': get_option('includedir'),
      'LIBRARY': import('fs').name(libchessrules.get_shared_lib().full_path()),
      'POINTER_SIZE': cc.sizeof('void *'),
      'PREFIX': prefix_from['cmake'],
      'VERSION': meson.project_version(),
    },
    install_dir: cmake_dir,
    install_tag: 'devel',
  )
endforeach
