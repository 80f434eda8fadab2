"""From a file to a Maze, and back. docs/maze-files.md gives the rules."""
