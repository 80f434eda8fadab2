"""The commands, one to a file. They wire the parts together."""
