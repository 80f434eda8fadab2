"""The screen of play."""
