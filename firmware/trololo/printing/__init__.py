"""The deck and its memo cards, as a PDF to print."""
