suites += [{'name': 'time_reading', 'sources': files('test_reading.c')}]
