foreach name : ['cases', 'corpus', 'limits', 'random', 'records', 'renumbering', 'writing']
  suites += {
    'name': 'trf_' + name,
    'sources': files('test_' + name + '.c'),
    'dependencies': [competition_support],
  }
endforeach
