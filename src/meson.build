subdir('core')
subdir('draw')
subdir('export')
subdir('cli')
