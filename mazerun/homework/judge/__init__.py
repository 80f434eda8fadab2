"""Decide whether users' code searched rightly. It gets steps and an answer, and runs nothing."""
