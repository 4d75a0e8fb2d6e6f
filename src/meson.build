subdir('core')
subdir('cli')
