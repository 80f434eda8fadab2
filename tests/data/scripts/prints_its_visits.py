class Stack:
    def __init__(self): self.top = []  # fmt: skip

    def isEmpty(self): return len(self.top) == 0  # fmt: skip

    def push(self, item): self.top.append(item)  # fmt: skip

    def pop(self): return self.top.pop(-1)  # fmt: skip


map = [list(r) for r in ["111111", "e00001", "101011", "111011", "11100x", "111111"]]
SIZE = 6


def valid(x, y):
    if x < 0 or y < 0 or x >= SIZE or y >= SIZE:
        return False
    return map[y][x] == "0" or map[y][x] == "x"


def DFS():
    stack = Stack()
    stack.push((0, 1))
    while not stack.isEmpty():
        here = stack.pop()
        print(here, end="->")
        (x, y) = here
        if map[y][x] == "x":
            return True
        map[y][x] = "."
        if valid(x, y - 1): stack.push((x, y - 1))  # fmt: skip
        if valid(x, y + 1): stack.push((x, y + 1))  # fmt: skip
        if valid(x - 1, y): stack.push((x - 1, y))  # fmt: skip
        if valid(x + 1, y): stack.push((x + 1, y))  # fmt: skip
        print(" stack:", stack.top)
    return False


result = DFS()
print(" --> success" if result else " --> failure")
