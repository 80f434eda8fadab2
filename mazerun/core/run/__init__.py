"""One solver on one maze: its count of steps, and what there is to see at each."""
