"""Block mazes: grids in which some cells are walls."""
