library_sources += files('proof.c', 'quick.c', 'solver.c')
