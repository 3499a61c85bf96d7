"""Playing one game: its moves, its scene with dealt or paper cards, and its lesson."""
