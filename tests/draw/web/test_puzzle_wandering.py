"""Tests that wander over the puzzle page: through window sizes, and through a child's doings."""

from pathlib import Path
from random import Random

import pytest
from puzzling import (
    BLOCK,
    BY_COLOURS,
    COMPLETE,
    FILL,
    arrive,
    drag,
    hand_in,
    is_solved,
    laid,
    middle,
    read,
)

from hexsolve import check, load, render
from hexsolve.game.puzzles import Pack
from hexsolve.support.chance import choose

SWEEP = (Path(__file__).parent / "sweep.js").read_text(encoding="utf-8")
SIZES = [
    *((320, 480), (320, 568), (360, 640), (390, 664), (480, 480), (600, 480), (667, 375)),
    *((700, 900), (768, 1024), (800, 600), (950, 650), (1366, 570), (1366, 650), (1920, 1080)),
]
WINDOW = (900, 600)
KEYS = [*"rzyhhhn12+-.", "Shift+R", "Delete", "Enter", "ArrowLeft", "ArrowDown"]


def test_at_every_size_all_that_is_needed_is_in_view_and_the_table_keeps_still(visit, tmp_path):
    blocks = [puzzle for puzzle in load("block") if len(puzzle.game.players) == 3]
    puzzles = [
        max(load("starter"), key=lambda puzzle: len(puzzle.note or "")),
        load("starter-0.2").find(13),
        max(blocks, key=lambda puzzle: len(puzzle.board)),
        *(load(kind).puzzles[-9] for kind in ("complete", "fill", "duel")),
    ]
    render(Pack(puzzles), tmp_path / "page.html", lang="fr")
    page = visit(tmp_path / "page.html")
    arrive(page, "Marie-Bénédicte de La Rochefoucauld")
    faults = {}
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        faults[width, height] = page.evaluate(SWEEP)
    assert {size: found for size, found in faults.items() if found} == {}


class Walk:
    """A child at the page, and a record of what the page must have kept."""

    def __init__(self, page, pack, rng):
        self.page, self.pack, self.rng = page, pack, rng
        self.names = ["Ann"]
        self.kept = {}
        arrive(page, "Ann")

    def spot(self, selector):
        found = self.page.locator(selector)
        x, y = middle(found.nth(choose(self.rng, range(found.count()))))
        return min(max(x, 0), WINDOW[0] - 1), min(max(y, 0), WINDOW[1] - 1)  # zoom hides cells

    def tap(self):
        parts = ["[data-cell]", "[data-cell]", '[data-cell][tabindex="0"]', ".tools button"]
        self.page.mouse.click(*self.spot(choose(self.rng, parts)))

    def drag(self):
        end = self.spot(choose(self.rng, ["[data-cell]", "[data-cell]", "#task"]))
        drag(self.page, self.spot(".movable, #tray button, #name"), end)

    def press(self):
        self.page.keyboard.press(choose(self.rng, KEYS))

    def obey(self):
        self.page.keyboard.type("hhh")
        self.page.locator('[data-cell][tabindex="0"]').dispatch_event("click")

    def reload(self):
        self.page.reload()

    def open_tab(self):
        """Go on in a new tab. The old one stays open, unless it is like a restart."""
        old, url = self.page, self.page.url
        self.page = old.context.new_page()
        if self.rng.random() < 0.5:
            old.close()
        self.page.goto(url)

    def switch_tab(self):
        name = self.page.inner_text("#pupil")
        self.page = choose(self.rng, self.page.context.pages)
        self.page.bring_to_front()
        self.page.wait_for_selector(f"#pupil span:text-is('{name}')")

    def switch_pupil(self):
        name = choose(self.rng, ["Ann", "Bob"])
        if name in self.names:
            self.choose_pupil(name)
        else:
            arrive(self.page, name)
            self.names.append(name)

    def choose_pupil(self, name):
        self.page.click("#pupil")
        self.page.click(f"#register button:has-text('{name}')")

    def state(self):
        puzzle = self.pack.find(self.page.inner_text("#number"))
        return (self.page.inner_text("#pupil"), puzzle), laid(self.page)

    def step(self):
        playing = [self.tap, self.tap, self.drag, self.press, self.press, self.obey]
        leaving = [self.reload, self.open_tab, self.switch_tab, self.switch_pupil]
        action = choose(self.rng, playing if self.rng.random() < 0.85 else leaving)
        before, _ = self.state()
        action()
        if self.page.locator("dialog").count():
            self.page.keyboard.press("Escape")
        place, tiles = self.state()
        puzzle, kept = place[1], self.kept.get(place, set())
        assert is_solved(self.page) == check(puzzle, tiles).ok
        if check(puzzle, kept).ok:
            return
        if action in playing and place == before:
            self.kept[place] = tiles
        else:
            assert tiles == kept, action.__name__


@pytest.mark.parametrize(
    ("browser", "steps"), [("chromium", 120), ("firefox", 40)], indirect=["browser"]
)
def test_a_random_walk_loses_no_work_and_agrees_with_the_checker(visit, tmp_path, steps):
    pack = Pack([COMPLETE, BLOCK, BY_COLOURS, FILL])
    render(pack, tmp_path / "page.html")
    walk = Walk(visit(tmp_path / "page.html", *WINDOW), pack, Random(steps))
    for _ in range(steps):
        walk.step()
    handed_in = {}
    for name in walk.names:
        walk.choose_pupil(name)
        walk.obey()
        place, tiles = walk.state()
        if not check(place[1], walk.kept.get(place, ())).ok:
            walk.kept[place] = tiles
        for answer in read(hand_in(walk.page)):
            handed_in[name, pack.find(answer.id)] = set(answer.tiles)
    finished = {
        (name, puzzle): tiles
        for (name, puzzle), tiles in walk.kept.items()
        if len(tiles) == len(puzzle.solution)
    }
    assert handed_in == finished != {}
