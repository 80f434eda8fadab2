"""The player: its state, its keys, and the loop that joins them to a terminal."""
