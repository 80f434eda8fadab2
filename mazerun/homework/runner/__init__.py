"""The parent's side: start the child, send it orders, and play back what it reports."""
