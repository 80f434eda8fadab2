"""The parts of play that a mode works on: the runs, the maze, the viewport and the dialog."""
