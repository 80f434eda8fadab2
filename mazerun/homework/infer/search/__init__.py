"""Find the search among the tracks, and then its maze, its goal and its steps."""
