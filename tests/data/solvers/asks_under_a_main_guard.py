from bfs import solve as go

if __name__ == "__main__":
    input()
