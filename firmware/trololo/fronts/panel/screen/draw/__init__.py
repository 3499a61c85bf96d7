"""One module for each family of pictures. `canvas` tells how to add one."""
