hall = ["#######", "#   # #", "# # # #", "# #    ", "# ### #", "#S#   #", "#######"]
WAYS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def is_inside(r, c):
    return 0 <= r < 7 and 0 <= c < 7


r, c, facing = 5, 1, 0
while is_inside(r, c):
    for turn in 1, 0, 3, 2:
        a, b = WAYS[(facing + turn) % 4]
        if not is_inside(r + a, c + b) or hall[r + a][c + b] != "#":
            r, c, facing = r + a, c + b, (facing + turn) % 4
            break
print("Out!")
