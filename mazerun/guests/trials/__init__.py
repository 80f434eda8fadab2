"""Try one Python guest on many mazes, all in one child process."""
