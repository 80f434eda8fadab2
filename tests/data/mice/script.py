"""Send every line of a file without waiting, and then save as many replies as were asked for."""

import sys
from pathlib import Path

sys.stdout.buffer.write(Path(sys.argv[1]).read_bytes())
sys.stdout.flush()
replies = [sys.stdin.buffer.readline() for _ in range(int(sys.argv[2]))]
Path("replies").write_bytes(b"".join(replies))
