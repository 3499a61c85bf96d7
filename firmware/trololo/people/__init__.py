"""The people whom the box knows: their names, buttons, phones, wins and head starts."""
