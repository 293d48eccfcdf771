catalogs = i18n.gettext('boxwright', preset: 'glib')[0]
