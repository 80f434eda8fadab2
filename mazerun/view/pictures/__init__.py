"""PNG and GIF pictures of a run. These need Pillow."""
