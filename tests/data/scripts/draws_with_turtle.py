import turtle

maze = ["S.#..", "..#..", ".....", ".##.#", "....G"]
screen = turtle.Screen()
pen = turtle.Turtle()
pen.speed(0)


def dfs(r, c, seen):
    seen.add((r, c))
    pen.goto(20 * c, -20 * r)
    if maze[r][c] == "G":
        return True
    for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= a < 5 and 0 <= b < 5 and maze[a][b] != "#" and (a, b) not in seen:
            if dfs(a, b, seen):
                return True
    return False


print("Encontrado" if dfs(0, 0, set()) else "Sin salida")
screen.exitonclick()
