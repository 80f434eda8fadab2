"""Record a program as it runs, and then find its search. Nothing here knows of processes."""
