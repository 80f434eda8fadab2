"""From readings to a verdict. It runs nothing, and nothing else decides. Begin with verdicts.py."""
