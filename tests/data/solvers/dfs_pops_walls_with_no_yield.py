def solve(maze):
    g = maze.grid()
    st = [(maze.start[1], maze.start[0], [])]
    while st:
        r, c, p = st.pop()
        if not (0 <= r < len(g) and 0 <= c < len(g[0])) or g[r][c]:
            continue
        g[r][c] = 2
        p = p + [(c, r)]
        if (c, r) in maze.goals:
            return p
        st += [(r + 1, c, p), (r - 1, c, p), (r, c + 1, p), (r, c - 1, p)]
