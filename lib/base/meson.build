library_sources += files('cpu.c', 'encoding.c', 'error.c', 'message.c', 'text.c', 'utf8.c', 'version.c', 'words.c')
