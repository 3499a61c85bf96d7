"""What the phones' server and the simulator's share, on the server and in the page."""
