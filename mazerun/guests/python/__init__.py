"""A guest that is a Python function. Only parent.py runs outside the child process."""
