"""A pupil's hands and eyes on the puzzle page, for the browser tests."""

from hexsolve.draw.web.assembly import cell_data
from hexsolve.formats.codes import find_codes
from hexsolve.game.tiles import Tile, turned
from scripts.cases.puzzles import every_kind

PACK = every_kind()
COMPLETE, FILL, BLOCK, DUEL, TWINS, BEST, BY_COLOURS = PACK
PHONE, DESKTOP = (390, 664), (1280, 720)

_LAID = """() => [...document.querySelectorAll("[data-cell]")].flatMap((cell) => {
  const here = `#art [transform="${cell.getAttribute("transform")} scale(1)"]`;
  const isOurs = document.querySelector(`${here} > :is([href="#art-laid"], [href="#art-active"])`);
  const tile = document.querySelector(`${here} > ${isOurs ? "g > use" : ".aside"}`);
  return tile ? [[cell.dataset.cell, tile.getAttribute("href").slice(-6)]] : [];
})"""


def go_to(page, puzzle, pack=PACK):
    number = pack.puzzles.index(puzzle) + 1
    page.evaluate(f"location.hash = {number}")
    page.wait_for_selector(f"#number:text-is('{number}')")


def cell(page, at):
    return page.locator(f'[data-cell="{cell_data(at)}"]')


def laid(page):
    """The pupil's tiles, as they are drawn."""
    return {Tile(tuple(map(int, at.split(","))), face) for at, face in page.evaluate(_LAID)}


def held(page):
    return page.get_attribute("#tray .held use", "href")[-6:]


def hold(page, tile):
    button = page.locator(f"#tray-{tile.kind}")
    if button.get_attribute("aria-pressed") != "true":
        page.keyboard.press(button.get_attribute("aria-keyshortcuts"))
    face = held(page)
    page.keyboard.type("r" * next(n for n in range(6) if turned(face, n) == tile.face))


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def lay(page, *tiles):
    for tile in tiles:
        hold(page, tile)
        cell(page, tile.at).click()


def solve(page, puzzle, pack=PACK):
    go_to(page, puzzle, pack)
    lay(page, *puzzle.solution)


def is_solved(page):
    return page.locator("main.solved").count() == 1


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=2)
    page.mouse.up()


def submit(page, text):
    page.fill("#field", text)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")


def arrive(page, name):
    """Take the tablet over from whoever had it."""
    page.click("#pupil")
    page.locator("#new-pupil, #give-name").last.click()
    submit(page, name)


def hand_in(page, name=None):
    """The hand-in code, after giving a `name` if the page asks for one."""
    page.click("#hand-in")
    if name:
        submit(page, name)
    code = page.input_value("#code")
    page.click("dialog .close")
    return code


def read(code):
    [(_, answers)] = find_codes(code)
    return answers
