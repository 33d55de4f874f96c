foreach name : ['agreement', 'bulk', 'illegal', 'perft', 'perft_corpus', 'position', 'setup']
  suites += {'name': 'board_' + name, 'sources': files('test_' + name + '.c'), 'portable': true}
endforeach
suites += {'name': 'board_arguments', 'sources': files('test_arguments.c')}
