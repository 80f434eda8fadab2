"""A class as it arrives: whose files are whose, and a mark for each student."""
