room = ["#######", "#S #  #", "## # ##", "#     #", "#####E#"]
WAYS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
r, c, facing = 1, 1, 1
while room[r][c] != "E":
    if room[r + WAYS[facing][0]][c + WAYS[facing][1]] == "#":
        facing = (facing + 2) % 4
    else:
        r, c = r + WAYS[facing][0], c + WAYS[facing][1]
print("Out!")
