"""What there is to see: words, pictures and blocks, and the screen of each viewer."""
