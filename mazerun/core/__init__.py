"""Mazes, solvers and their steps. Nothing here knows of screens, files or processes."""
