"""Users' Python, in one child process. protocol.py has all that passes between it and us.

parent.py, recording.py and step_reader.py run in our own process, and the rest in the child.
"""
