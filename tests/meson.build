# The same sources with no builtin or CPU-specific code, so that the fallbacks are tested too.
portable_dep = declare_dependency(
  link_with: static_library(
    'chessrules_portable',
    library_sources,
    include_directories: public_include,
    c_args: '-DCR_PORTABLE',
  ),
  include_directories: public_include,
  compile_args: '-DCR_PORTABLE',
)

# Check's macros are not ISO C.
test_args = cc.get_supported_arguments('-Wno-gnu-zero-variadic-macro-arguments')
support_dep = declare_dependency(
  link_with: static_library(
    'support',
    files('support/main.c', 'support/support.c', 'support/table.c'),
    include_directories: public_include,
    c_args: test_args,
    dependencies: check_dep,
  ),
  include_directories: include_directories('support'),
  compile_args: test_args,
  dependencies: check_dep,
)
test_env = {'CHESSRULES_TEST_DATA': meson.current_source_dir() / 'data'}

# Each area lists its suites as dictionaries with these keys:
#   name, sources  the program
#   portable       also run it on the portable library
#   internal       link it statically, since it calls what the shared library hides
#   link_args, dependencies  anything else it needs
suites = []
foreach area : areas + ['faults']
  subdir(area)
endforeach

foreach suite : suites
  libraries = {'': suite.get('internal', false) ? chessrules_static_dep : chessrules_dep}
  if suite.get('portable', false)
    libraries += {'_portable': portable_dep}
  endif
  foreach suffix, library_dep : libraries
    test(
      suite['name'] + suffix,
      executable(
        suite['name'] + suffix,
        suite['sources'],
        dependencies: [support_dep, library_dep] + suite.get('dependencies', []),
        link_args: suite.get('link_args', []),
        # Optimising a test takes longer than running it, unless it inlines the library's code.
        override_options: suite.get('internal', false) ? [] : ['optimization=0'],
      ),
      env: test_env,
      suite: suite['name'].split('_')[0],
      timeout: 900,
    )
  endforeach
endforeach

python = find_program('python3', native: true, required: false)
if get_option('examples') and python.found() and not meson.is_cross_build()
  subdir('cli')
endif
