"""A game night: its programme, its scoring and its awards. The screens are in `menus.night`."""
