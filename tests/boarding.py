"""Somebody at the board, with a finger or with the keyboard."""

from random import Random

from hexsolve.analysis.greedy import deal
from hexsolve.draw.web.assembly import cell_data
from hexsolve.game.tiles import BOX, Tile
from hexsolve.support.chance import choose

PHONE = {"width": 390, "height": 664}
DESKTOP = {"width": 1200, "height": 800}
MOST_PRESSES = 80
SMALL_BOX = BOX._replace(RWB=5, RBW=5)
"""So few tiles that every move's value is soon proved."""


def careless_game(box=SMALL_BOX):
    rng = Random(5)
    game = deal(rng, ("red", "blue"), box)
    while not game.over:
        game = game.play(choose(rng, game.legal_moves()))
    return game


def tiles(data):
    return tuple(Tile(tuple(map(int, cell.split(","))), face) for cell, face in data)


class Player:
    def __init__(self, page):
        self.page = page

    def lay(self, tile):
        self.press_cell(cell_data(tile.at))
        if self.page.is_visible("#ways"):
            self.choose(tile.face)

    def lay_any(self):
        """Take the first way that is offered in a cell that is shaded."""
        cell = self.page.evaluate("mode().moves()[0][0]")
        self.press_cell(cell)
        if self.page.is_visible("#ways"):
            self.press_again(cell)

    @property
    def shown(self):
        """The moves that are on the table."""
        return tiles(self.page.evaluate("shownPath()"))

    @property
    def lines(self):
        return [tiles(line) for line in self.page.evaluate("state.study.lines")]

    def in_view(self, selector):
        """Whether the middle of an element is what the screen shows at that place."""
        return self.page.locator(selector).first.evaluate(
            """element => {
              const {x, y, width, height} = element.getBoundingClientRect();
              const top = document.elementFromPoint(x + width / 2, y + height / 2);
              return (element.closest("#table") ?? element).contains(top);
            }"""
        )


class Finger(Player):
    def press(self, selector):
        self.page.locator(selector).first.tap()

    def press_cell(self, cell):
        self.page.wait_for_function("() => performance.now() > table.pausedUntil")
        self.press(f'[data-cell="{cell}"]')

    press_again = press_cell

    def choose(self, face):
        self.press(f'#ways [data-face="{face}"]')

    def step_back(self):
        self.press("#back")


class Keyboard(Player):
    """Only keys: no element is ever given the focus from outside."""

    def reach(self, selector, key):
        target = self.page.locator(selector).first
        for _ in range(MOST_PRESSES):
            if target.evaluate("element => element === document.activeElement"):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"{key} does not reach {selector}")

    def press(self, selector, key="Tab"):
        self.reach(selector, key)
        self.page.keyboard.press("Enter")

    def press_cell(self, cell):
        self.press(f'[data-cell="{cell}"]', "c")

    def press_again(self, cell):
        self.page.keyboard.press("Enter")

    def choose(self, face):
        self.press(f'#ways [data-face="{face}"]', "ArrowRight")

    def step_back(self):
        self.page.keyboard.press("p")
