hall = ["#######", "#   # #", "# # # #", "# #    ", "# ### #", "# #   #", "#######"]
WAYS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
r, c, facing = 5, 1, 0
while True:
    facing = (facing + 1) % 4
    while hall[r + WAYS[facing][0]][c + WAYS[facing][1]] == "#":
        facing = (facing - 1) % 4
    r, c = r + WAYS[facing][0], c + WAYS[facing][1]
    if r in (0, 6) or c in (0, 6):
        break
print("Out!")
