TEXT = """\
%e%%%%%%%
%..%....%
%%.%.%%.%
%....%..%
%.%%%%.%%
%%%%%%x%%"""
board = [list(line) for line in TEXT.splitlines()]


def seek(board, r, c):
    if r < 0 or c < 0 or r >= len(board) or c >= len(board[0]):
        return False
    if board[r][c] == "x":
        return True
    if board[r][c] in "%+":
        return False
    board[r][c] = "+"
    if (
        seek(board, r - 1, c)
        or seek(board, r, c + 1)
        or seek(board, r + 1, c)
        or seek(board, r, c - 1)
    ):
        return True
    board[r][c] = "."
    return False


first_row, first_col = 0, board[0].index("e")
if seek(board, first_row, first_col):
    print("\n".join("".join(line) for line in board))
else:
    print("nothing found")
