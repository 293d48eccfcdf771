install_data('boxwright-cli.bash', rename: 'boxwright-cli',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions')
install_data('boxwright-cli.zsh', rename: '_boxwright-cli',
  install_dir: get_option('datadir') / 'zsh' / 'site-functions')
