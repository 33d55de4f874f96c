project(
  'chessrules',
  'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=3'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments(
    '-Wconversion',
    '-Wno-sign-conversion',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
  ),
  language: 'c',
)

subdir('include')
subdir('lib')
if get_option('examples')
  subdir('examples')
endif
if get_option('python')
  subdir('bindings/python')
endif

check_dep = dependency(
  'check',
  method: 'pkg-config',
  required: get_option('tests').disable_auto_if(meson.is_subproject()),
)
if check_dep.found()
  subdir('tests')
endif
