"""Thin-wall mazes: the forms in which walls stand between the cells."""
