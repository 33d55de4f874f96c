pairing_helpers = declare_dependency(
  link_with: static_library(
    'pairing_helpers',
    files('enumeration.c', 'events.c', 'small_field.c'),
    include_directories: public_include,
    dependencies: support_dep,
  ),
)

foreach name : [
  'berger', 'corpus', 'enumeration', 'matching', 'method', 'reasons', 'requests', 'rules',
]
  suites += {
    'name': 'pairing_' + name,
    'sources': files('test_' + name + '.c'),
    'dependencies': [pairing_helpers],
    'internal': name in ['matching', 'method'],
  }
endforeach
