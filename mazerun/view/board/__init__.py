"""Draw a maze, and what a solver has done in it."""
