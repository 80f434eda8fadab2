"""Other people's solvers, run in a child process and offered as step generators."""
