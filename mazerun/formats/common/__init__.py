"""What the forms share: the text, its rows, and the marks for start and goal."""
