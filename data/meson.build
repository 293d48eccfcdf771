install_data('boxw.rng')
