"""What a scene can do: ask questions, tell beats and run races. It knows no mode and no front."""
