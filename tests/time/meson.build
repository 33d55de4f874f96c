suites += [{'name': 'time_reading', 'sources': files('test_reading.c')}]
suites += [{'name': 'time_control', 'sources': files('test_control.c')}]
