# Each folder is a library that names only what it may call.
src_include = include_directories('.')

subdir('boxes')
subdir('merge')
subdir('core')
subdir('formats')
subdir('solver')
subdir('assist')
subdir('analysis')
subdir('render')
subdir('export')
subdir('import')
subdir('editor')
subdir('host')
subdir('cli')
subdir('app')

alias_target('programs', editor, cli, catalogs)
