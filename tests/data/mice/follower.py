"""A right-hand mouse that stops in the centre. Its arguments give it the habits of real ones."""

import os
import subprocess
import sys
import time

habits = sys.argv[1:]
WAYS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def tell(command):
    print(command, flush=True)


def ask(command):
    tell(command + " " * ("trailing-space" in habits))
    reply = sys.stdin.buffer.readline()
    assert reply.endswith(b"\n") and b"\r" not in reply
    return reply.decode().strip()


def run():
    width, height = int(ask("mazeWidth")), int(ask("mazeHeight"))
    x = y = way = 0
    while x not in ((width - 1) // 2, width // 2) or y not in ((height - 1) // 2, height // 2):
        if ask("wallRight") == "false":
            ask("turnRight")
            way += 1
        while ask("wallFront") == "true":
            tell(f"setWall {x} {y} {'nesw'[way % 4]}")
            ask("turnLeft")
            way -= 1
        tell(f"setColor {x} {y} G")
        tell(f"setText {x} {y} {x}:{y}")
        ask("moveForward")
        x, y = x + WAYS[way % 4][0], y + WAYS[way % 4][1]


if "chatty" in habits:
    sys.stderr.write("thinking\n" * 150_000)
    sys.stdout.write("".join(f"setText 1 1 {n % 300}\n" for n in range(300_000)))
if "helper" in habits:
    helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
    with open("helper.pid", "w") as file:
        file.write(str(helper.pid))
with open("mouse.pid", "w") as file:
    file.write(str(os.getpid()))
run()
while "waits" in habits:
    if ask("wasReset") == "true":
        ask("ackReset")
        run()
if "resets" in habits:
    ask("ackReset")
    run()
while "spins" in habits:
    ask("turnLeft")
if "stays" in habits:
    time.sleep(600)
if "raises" in habits:
    raise RuntimeError("MouseCrashedError")
