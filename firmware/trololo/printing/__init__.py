"""The deck, its memo cards and a leaflet of the rules, as a PDF to print."""
