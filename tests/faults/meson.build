tour_dep = declare_dependency(
  link_with: static_library(
    'tour',
    files(
      'tour.c', 'tour_board.c', 'tour_competition.c', 'tour_game.c', 'tour_pgn.c', 'tour_ratings.c',
    ),
    include_directories: public_include,
  ),
)
threads_dep = dependency('threads')

executable('print_tour', 'print_tour.c', dependencies: [tour_dep, chessrules_dep])

wraps = ['-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free']
if host_machine.system() == 'linux'
  suites += [
    {
      'name': 'faults_memory',
      'sources': files('test_memory.c'),
      'dependencies': [tour_dep],
      'internal': true,
      'link_args': wraps,
    },
    {
      'name': 'faults_threads',
      'sources': files('test_threads.c'),
      'dependencies': [tour_dep, threads_dep],
      'portable': true,
    },
  ]
  # The promise is for optimised builds; sanitizers swell every frame.
  if get_option('b_sanitize') == 'none' and get_option('optimization') not in ['plain', '0', 'g']
    suites += {
      'name': 'faults_stack',
      'sources': files('test_stack.c'),
      'dependencies': [tour_dep, threads_dep],
    }
  endif
endif

localedef = find_program('localedef', required: false)
has_locales = localedef.found() and import('fs').exists('/usr/share/i18n/locales/ru_RU')
has_glibc = cc.has_header_symbol('locale.h', '__GLIBC__')
if has_locales and has_glibc and not meson.is_cross_build()
  foreach locale, charset : {'ru_RU': 'CP1251', 'tr_TR': 'ISO-8859-9'}
    custom_target(
      output: locale + '.' + charset,
      command: [localedef, '-i', locale, '-f', charset, '@OUTPUT@'],
      build_by_default: true,
    )
  endforeach
  test_env += {'LOCPATH': meson.current_build_dir()}
  suites += {'name': 'faults_locale', 'sources': files('test_locale.c'), 'dependencies': [tour_dep]}
else
  message('No test in other locales: it needs glibc, localedef, its sources and a native build')
endif
