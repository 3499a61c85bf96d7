"""The menus, from the main one to the end of a game."""
