import os

open("guest.pid", "w").write(str(os.getpid()))
while True:
    pass
