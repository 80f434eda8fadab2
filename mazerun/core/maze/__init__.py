"""The Maze, and the ways to make, change and measure one."""
