suites += {'name': 'text_values', 'sources': files('test_values.c'), 'internal': true}
