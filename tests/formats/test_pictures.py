"""Reading mazes from pictures."""

import io
import struct
import zlib
from contextlib import suppress
from pathlib import Path

import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps
from support import SMALL, assert_refused, run, run_json, run_patched, run_process, save

from mazerun import MazeError, load, parse, solve
from mazerun.core.maze.generate import generate
from mazerun.formats.bundled import LESSONS

MAZES = [generate(*size, seed, loops=0.1) for seed, size in enumerate([(7, 7), (21, 15), (41, 81)])]


def drawn(maze, wall=1, passage=None, colours=("black", "white"), paint=()):
    """Even rows and columns are `wall` pixels wide, and odd ones `passage`."""

    def edge(n):
        return (n + 1) // 2 * wall + n // 2 * (passage or wall)

    image = Image.new("RGB", (edge(maze.width), edge(maze.height)), colours[1])
    cells = ((x, y) for x in range(maze.width) for y in range(maze.height))
    for (x, y), colour in [*((c, colours[0]) for c in cells if not maze.is_open(c)), *paint]:
        image.paste(colour, (edge(x), edge(y), edge(x + 1), edge(y + 1)))
    return image


def opened(image, name="m.png"):
    image.save(name)
    return load(name)


@pytest.mark.parametrize("pixels", [1, 8])
@pytest.mark.parametrize("name", sorted(set(LESSONS) - {"contest.txt", "turns.txt"}))
def test_every_bundled_block_maze_reads_back(name, pixels):
    maze = load(name)
    read = opened(drawn(maze, pixels, paint=[(maze.start, "lime"), (maze.goals[0], "red")]))
    assert (read.sides, read.start, read.goals) == (maze.sides, maze.start, maze.goals)
    assert opened(drawn(maze, pixels)).sides == maze.sides


def see_through(image):
    ink = Image.new("RGBA", image.size, "black")
    ink.putalpha(ImageOps.invert(image.convert("L")))
    return ink


def in_lines(maze, pen, margin=9):
    """As most programs draw thin walls: a line for each, which stops in the middle of a post."""
    image = Image.new("L", (maze.width * 12 - 11 + 2 * margin, maze.height * 12 - 11 + 2 * margin))
    for y, row in enumerate(maze.grid()):
        for x in (x for x, is_wall in enumerate(row) if is_wall and (x + y) % 2):
            ends = x - x % 2, y - y % 2, x + x % 2, y + y % 2
            ImageDraw.Draw(image).line([margin + 12 * end for end in ends], 255, pen)
    return ImageOps.invert(image)


def ruled(maze, colour):
    image = drawn(maze, 20).crop((0, 0, 20 * maze.width + 1, 20 * maze.height + 1))
    for place in range(0, max(image.size), 20):
        image.paste(colour, (place, 0, place + 1, image.height))
        image.paste(colour, (0, place, image.width, place + 1))
    return image


STYLES = {
    "lines": lambda maze: in_lines(maze, 2),
    "thick lines": lambda maze: in_lines(maze, 5),
    "lines that the edge clips": lambda maze: in_lines(maze, 4, margin=0),
    "dark ruling": lambda maze: ruled(maze, "black"),
    "light ruling": lambda maze: ruled(maze, "lightgrey"),
    "the frame of a plot": lambda m: ImageOps.expand(ImageOps.expand(drawn(m, 9), 1), 9, "white"),
    "squeezed": lambda m: drawn(m).resize((m.width * 31 // 2, m.height * 19 // 2), Image.NEAREST),
    "thin walls": lambda maze: drawn(maze, 2, 14),
    "hairlines": lambda maze: drawn(maze, 1, 9),
    "a margin": lambda maze: ImageOps.expand(drawn(maze, 3, 10), (7, 20, 13, 5), "white"),
    "light walls": lambda maze: drawn(maze, 4, colours=("white", "black")),
    "light lines in a margin": lambda m: ImageOps.expand(drawn(m, 2, 9, ("white", "black")), 9),
    "blue on cream": lambda maze: drawn(maze, 5, colours=("navy", "ivory")),
    "grey": lambda maze: drawn(maze, 5, colours=("darkgrey", "white")),
    "a solution": lambda maze: drawn(maze, 3, paint=[(c, "red") for c in solve(maze).path]),
    "stretched": lambda m: drawn(m).resize(
        (m.width * 73 // 10, m.height * 73 // 10), Image.NEAREST
    ),
    "blurred": lambda m: drawn(m, 10).resize((m.width * 83 // 10, m.height * 83 // 10)),
    "blurred lines": lambda m: ImageOps.scale(drawn(m, 4, 16), 0.73),
    "see-through": lambda maze: see_through(drawn(maze, 2, 6)),
    "one bit": lambda maze: drawn(maze, 2).convert("1"),
}


@pytest.mark.parametrize("style", STYLES)
def test_the_ways_that_mazes_are_drawn(style):
    for maze in MAZES:
        assert opened(STYLES[style](maze)) == maze


@pytest.mark.parametrize("pixels", [1, 2, 3, 8])
def test_a_narrow_door_is_never_taken_for_noise(pixels):
    rows = [["#" if x % 8 == 0 or y % 8 == 0 else " " for x in range(41)] for y in range(41)]
    for n in range(8, 40, 8):
        rows[3][n] = rows[n][37] = " "
    maze = parse("\n".join(map("".join, rows)))
    assert opened(drawn(maze, pixels)) == maze


@pytest.mark.parametrize("name", ["m.gif", "m.bmp"])
def test_the_other_formats_and_standard_input(name):
    assert opened(drawn(parse(SMALL), 3), name) == parse(SMALL)
    done = run_process("solve", "-", input=Path(name).read_bytes(), encoding=None)
    assert b"16 moves" in done.stdout


def test_what_is_no_grid_is_refused_by_name():
    rings, text = Image.new("L", (300, 300), 255), Image.new("L", (300, 120), 255)
    for radius in range(20, 150, 20):
        box = 150 - radius, 150 - radius, 150 + radius, 150 + radius
        ImageDraw.Draw(rings).arc(box, radius * 7, radius * 7 + 330, 0, 3)
    ImageDraw.Draw(text).text((9, 9), "Maze solver\nFile  Edit  Help", 0, font_size=30)
    run("solve", "maze.txt", "--picture", "ours.png")
    photograph = Image.effect_noise((200, 200), 60)
    for image in (rings, text, photograph, Image.new("L", (9, 9)), Image.open("ours.png")):
        with pytest.raises(MazeError, match="not a grid"):
            opened(image)
    with pytest.raises(MazeError, match="JPEG"):
        opened(photograph, "m.jpg")


@pytest.mark.parametrize(
    "side, words", [(5000, "too large"), (90_000, "too large"), (9, "damaged")]
)
def test_the_size_is_refused_before_anything_is_decoded(side, words):
    buffer = io.BytesIO()
    Image.new("L", (9, 9)).save(buffer, "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + buffer.getvalue()[24:29]
    checksum = struct.pack(">I", zlib.crc32(header))
    Path("m.png").write_bytes(buffer.getvalue()[:12] + header + checksum + buffer.getvalue()[33:43])
    assert_refused(run("solve", "m.png"), words)


def test_without_pillow_it_says_how_to_get_it():
    drawn(parse(SMALL)).save("m.png")
    assert_refused(run_patched("sys.modules['PIL'] = None", "solve", "m.png"), "pip install")


def test_compare_takes_the_pictures_of_a_folder_only_if_it_has_nothing_else():
    save("set/README.md", "Pictures.")
    drawn(parse(SMALL)).save("set/a.png")
    assert [row["moves"] for row in run_json("compare", "set", "-s", "bfs")] == [16]
    save("set/b.txt", "S.G")
    assert [row["moves"] for row in run_json("compare", "set", "-s", "bfs")] == [2]


@pytest.mark.parametrize("radius", [1, 1.5, 2])
def test_a_blurred_picture_is_not_silently_read_at_a_pixel_a_cell(radius):
    for maze in (generate(side, side, side) for side in (7, 9, 11)):
        for wall in 1, 2, 3, 5:
            drawn(maze, wall, 5).filter(ImageFilter.GaussianBlur(radius)).save("m.png")
            with suppress(MazeError):
                read = load("m.png")
                assert read.width < 3 * maze.width or "blurred" in " ".join(read.notes)


def test_a_picture_never_replaces_its_maze():
    drawn(MAZES[0]).save("m.png")
    before = Path("m.png").read_bytes()
    assert_refused(run("solve", "m.png", "--picture", "./m.png"), "replace the maze")
    assert Path("m.png").read_bytes() == before
