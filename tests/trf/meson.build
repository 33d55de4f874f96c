foreach name : ['cases', 'corpus', 'limits', 'random', 'records', 'writing']
  suites += {
    'name': 'trf_' + name,
    'sources': files('test_' + name + '.c'),
    'dependencies': [competition_support],
  }
endforeach
