"""Small edits to one line of users' code. Each would mend a slip that students make."""
