"""python -m mazerun"""

import os
import sys

# `-m` puts the current folder first, where a student's `queue.py` would replace the standard one.
if sys.path and sys.path[0] == os.getcwd():
    sys.path.append(sys.path.pop(0))

from mazerun.cli.main import main

if __name__ == "__main__":
    main()
