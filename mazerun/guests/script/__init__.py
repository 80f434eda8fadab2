"""Watch a program that knows nothing of us: record it as it runs, then find its search."""
