"""The screens of a game night. `host` runs one, and the others are its parts."""
