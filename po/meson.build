# The translation test extracts strings with the same arguments.
xgettext_args = [
  '--from-code=UTF-8',
  '--add-comments=Translators:',
  '--add-location=file',
  '--keyword=_',
  '--keyword=N_',
  '--keyword=C_:1c,2',
  '--keyword=NC_:1c,2',
  '--keyword=g_dngettext:2,3',
  '--flag=N_:1:pass-c-format',
  '--flag=C_:2:pass-c-format',
  '--flag=NC_:2:pass-c-format',
  '--flag=g_set_error:4:c-format',
  '--flag=g_strdup_printf:1:c-format',
  '--flag=g_string_append_printf:2:c-format',
]

# They are built as LANGUAGE/LC_MESSAGES/tromino.mo, so this folder serves as $TROMINO_LOCALEDIR.
catalogs = i18n.gettext(meson.project_name(), args: xgettext_args)[0]
