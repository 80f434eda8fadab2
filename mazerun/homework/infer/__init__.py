"""From a record to a reading: the search, the maze, the goal and the answer."""
