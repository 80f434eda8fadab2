from spot_search import run

run(
    [
        [1, 1, 1, 1],
        [1, 0, 1, 1],
        [1, 1, 1, 1],
    ],
    (0, 0),
    (2, 3),
)
