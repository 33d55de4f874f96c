library_sources += files('category.c', 'control.c')
