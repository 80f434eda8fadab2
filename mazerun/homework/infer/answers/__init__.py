"""Read what a traced program says that it found. What cannot be read is never guessed at."""
