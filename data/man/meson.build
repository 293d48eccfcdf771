install_man('boxwright.1', 'boxwright-cli.1')
