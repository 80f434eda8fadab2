"""Stands in for the library, which the tests do not need."""


def get():
    return []
