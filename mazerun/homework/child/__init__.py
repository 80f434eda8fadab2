"""The child's side: run users' code, with its limits and its streams."""
