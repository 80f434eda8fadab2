maze = ["#######", "#S#   #", "# # # #", "#   # #", "### # #", "#   #E#", "#######"]
r, c, d = 1, 1, 2
D = [(-1, 0), (0, 1), (1, 0), (0, -1)]
steps = 0
while maze[r][c] != "E":
    d = (d + 1) % 4
    while maze[r + D[d][0]][c + D[d][1]] == "#":
        d = (d - 1) % 4
    r, c = r + D[d][0], c + D[d][1]
    steps += 1
print("Escaped!")
