"""Read the text of users' code. Nothing here runs it."""
