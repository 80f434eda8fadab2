"""Mazes in PNG, GIF and BMP files. These need Pillow."""
