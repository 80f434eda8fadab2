"""A child process of any kind: its pipes, its limits and its end."""
