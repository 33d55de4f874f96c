library_sources = []
areas = [
  'base', 'text', 'board', 'notation', 'mating', 'time', 'rating', 'game', 'pgn',
  'competition', 'pairing', 'standings', 'trf', 'report',
]
foreach area : areas
  if import('fs').exists(area / 'meson.build')
    subdir(area)
  endif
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
