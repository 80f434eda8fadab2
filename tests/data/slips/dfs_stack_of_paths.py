board = [
    [0, 0, 0, 1, 0],
    [0, 1, 0, 0, 0],
    [0, 1, 1, 1, 0],
    [0, 0, 0, 1, 1],
    [1, 1, 0, 0, 0],
    [0, 0, 0, 1, 0],
]
rows, cols = len(board), len(board[0])  # task


def explore(start, end):
    stack = [(start, [start])]
    done = []
    while len(stack) > 0:
        (r, c), so_far = stack.pop()
        if (r, c) == end:
            return True, so_far
        if (r, c) in done:
            continue
        done.append((r, c))
        for cell in [(r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1)]:
            inside = 0 <= cell[0] < rows and 0 <= cell[1] < cols
            if inside and board[cell[0]][cell[1]] == 0:
                stack.append((cell, so_far + [cell]))
    return False, []


found, result = explore((0, 0), (rows - 1, cols - 1))  # task
if found:
    print(result)
else:
    print("No luck")
