subdir('core')
subdir('draw')
subdir('cli')
