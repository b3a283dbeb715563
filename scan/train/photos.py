"""Cells cut from labelled photos."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from random import Random

import cv2
import numpy as np

from camera import CANVAS, blurred, captured, shaded
from patch import CELLS_ACROSS, SIDE, UNKNOWN, Image, Sample, ink, normalise
from split import Picture

CELL = round(CANVAS / CELLS_ACROSS)
# For each patch, the log chance of each symbol, and the chance that it is handwritten.
Reader = Callable[[Image], tuple[Image, Image]]


class Board:
    """A photo's 9x9 grid, straightened, with a margin of one cell."""

    def __init__(self, picture: Picture, read: Reader) -> None:
        self.picture = picture
        self.symbols = np.array([int(digit) if digit.isdigit() else 0 for digit in picture.digits])
        photo = np.asarray(cv2.imread(str(picture.path), cv2.IMREAD_GRAYSCALE), np.float32) / 255
        corners = np.array(picture.corners, np.float32).reshape(4, 2)
        square = np.array([[1, 1], [10, 1], [10, 10], [1, 10]], np.float32) * CELL
        matrix = cv2.getPerspectiveTransform(corners, square)
        size = (11 * CELL, 11 * CELL)
        self.image = cv2.warpPerspective(photo, matrix, size, borderMode=cv2.BORDER_REPLICATE)
        # The labels say neither which way is up nor which digits are handwritten.
        turns = [np.rot90(self.image, turn).copy() for turn in range(4)]
        if picture.path.parent.name == "handwritten":
            turns = turns[:1]
        trials = [self.trial(image, read) for image in turns]
        self.fit, self.image, self.contrast, self.written = max(trials, key=lambda it: it[0])

    def trial(self, image: Image, read: Reader) -> tuple[float, Image, float, Image]:
        patches = [cv2.resize(cut(image, cell), (SIDE, SIDE)) for cell in range(81)]
        contrast = float(np.quantile([ink(patch)[1] for patch in patches], 0.9))
        chances, written = read(np.stack([normalise(patch, contrast) for patch in patches]))
        return float(np.exp(chances[range(81), self.symbols]).mean()), image, contrast, written


def cut(image: Image, cell: int, random: Random | None = None) -> Image:
    row, column = divmod(cell, 9)
    matrix = np.eye(2, 3)
    if random:
        matrix += [[random.gauss(0, spread) for spread in (0.05, 0.05, 1.5)] for _ in range(2)]
    matrix[:, 2] += np.array([column + 1.5, row + 1.5]) * CELL - matrix[:, :2].sum(1) * CANVAS / 2
    flags = cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
    return cv2.warpAffine(image, matrix, (CANVAS, CANVAS), flags=flags)


def samples(pictures: list[Picture], read: Reader, random: Random) -> Iterator[Sample]:
    """Each digit and pencil mark several times over, and each empty cell once."""
    puzzles = defaultdict(list)
    for picture in pictures:
        board = Board(picture, read)
        # Any worse, and the corners or the label are wrong.
        if board.fit > 0.6:
            puzzles[picture.puzzle].append(board)
    print(f"{sum(map(len, puzzles.values()))} photos of {len(puzzles)} puzzles")
    for boards in puzzles.values():
        written = np.mean([board.written for board in boards], axis=0)
        for board in boards:
            is_print = board.picture.path.parent.name == "newspaper"
            for cell, symbol in enumerate(board.symbols):
                is_written = 0 if is_print else round(written[cell])
                if not symbol or (not is_print and 0.25 < written[cell] < 0.75):
                    is_written = UNKNOWN
                for _ in range(1 if board.picture.digits[cell] == "." else 4):
                    yield Sample(disturbed(board, cell, random), int(symbol), is_written)


def disturbed(board: Board, cell: int, random: Random) -> Image:
    canvas = cut(board.image, cell, random)
    if random.random() < 0.1:
        canvas = shaded(canvas, random)
    grain = board.contrast * random.uniform(0, 0.02)
    patch = captured(blurred(canvas, 1.2, random), grain, 22, random)
    return normalise(patch, board.contrast * random.uniform(0.7, 1.3))
