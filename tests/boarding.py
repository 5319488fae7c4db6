"""Somebody at the board, with a finger or with the keyboard, who knows only what the page shows."""

import json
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

_DRAWN = """selector => [...document.querySelectorAll(selector)].map(use => {
  const {e: x, f: y} = use.closest("[transform]").transform.baseVal[0].matrix;
  const r = Math.round(y / 1.5) | 0;
  return [Math.round(x / Math.sqrt(3) - r / 2) | 0, r, use.getAttribute("href").slice(5)];
})"""
_FAULTS = """selectors => selectors.flatMap(selector => {
  const elements = [...document.querySelectorAll(selector)];
  const isSeen = element => {
    const {left, top, right, bottom, width, height} = element.getBoundingClientRect();
    const [dx, dy] = [Math.min(width / 2, 8), Math.min(height / 2, 8)];
    const owner = element.closest("#table") ?? element;
    const isWhole = element.scrollWidth <= element.clientWidth + 1 || !element.clientWidth;
    return isWhole && [[left + dx, top + dy], [right - dx, bottom - dy]].every(
      ([x, y]) => owner.contains(document.elementFromPoint(x, y)));
  };
  return elements.length && elements.every(isSeen) ? [] : [selector];
})"""


def careless_game():
    rng = Random(5)
    game = deal(rng, ("red", "blue"), SMALL_BOX)
    while not game.over:
        game = game.play(choose(rng, game.legal_moves()))
    return game


def another_move(game, number):
    """A legal move that is not the record's."""
    return next(m for m in game.at(number - 1).legal_moves() if m != game.laid[number - 1])


class Player:
    def __init__(self, page):
        self.page = page

    def lay(self, tile):
        self.press_cell(cell_data(tile.at))
        if self.page.is_visible("#ways"):
            self.choose(tile.face)

    def lay_any(self):
        """Take the first way that is offered in a cell that is shaded."""
        self.press_cell(cell_data(min(self.shaded)))
        if self.page.is_visible("#ways"):
            self.choose(self.page.get_attribute("#ways button", "data-face"))

    @property
    def table(self):
        found = self.page.evaluate(_DRAWN, "#art > g[transform] > g > use")
        return {Tile((q, r), face) for q, r, face in found}

    @property
    def shaded(self):
        return {(q, r) for q, r, _ in self.page.evaluate(_DRAWN, "#art .legal")}

    @property
    def session(self):
        """What a reload would go on from."""
        kept = self.page.evaluate("Object.values(sessionStorage)[0]")
        return kept and json.loads(kept)["session"]

    def hidden(self, *selectors):
        """Those that match nothing, or something that is cut, covered or off the screen."""
        return self.page.evaluate(_FAULTS, selectors)

    def answer(self, label):
        self.press(f"#question .actions button:has-text('{label}')")


class Finger(Player):
    def press(self, selector):
        self.page.locator(selector).first.tap()

    def press_cell(self, cell):
        self.press(f'[data-cell="{cell}"]')

    def choose(self, face):
        self.press(f'#ways [data-face="{face}"]')


class Mouse(Finger):
    def press(self, selector):
        self.page.locator(selector).first.click()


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

    def choose(self, face):
        self.press(f'#ways [data-face="{face}"]', "ArrowRight")
