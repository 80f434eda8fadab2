maze = [[0, 0, 0, 1, 0], [1, 1, 0, 1, 0], [0, 0, 0, 0, 0], [0, 1, 1, 1, 1], [0, 0, 0, 0, 0]]
distance = [[-1] * 5 for _ in range(5)]
distance[0][0] = 0
queue, head = [(0, 0)], 0
while head < len(queue):
    r, c = queue[head]
    head += 2
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= y < 5 and 0 <= x < 5 and maze[y][x] == 0 and distance[y][x] == -1:
            distance[y][x] = distance[r][c] + 1
            queue.append((y, x))
print("Steps:", distance[4][4])
