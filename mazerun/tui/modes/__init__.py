"""One file for each mode of play, with its keys and what it adds to the screen."""
