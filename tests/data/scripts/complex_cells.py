walls = {
    complex(c, r)
    for r, row in enumerate(
        [
            "#######",
            "S     #",
            "# ### #",
            "#   # #",
            "# # # #",
            "# #   E",
            "#######",
        ]
    )
    for c, ch in enumerate(row)
    if ch == "#"
}
todo = [complex(0, 1)]
seen = set(todo)
while todo:
    z = todo.pop()  # at int(z.real), int(z.imag)
    for n in {z + 1, z - 1, z + 1j, z - 1j} - seen - walls:
        if 0 <= n.real <= 6:
            seen.add(n)
            todo.append(n)
