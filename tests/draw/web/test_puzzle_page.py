"""The puzzle page in real browsers. The puzzles are frozen ones, but for the test of every pack."""

import json
import re
from dataclasses import replace
from functools import cache
from itertools import takewhile
from random import Random

import pytest
from files import frozen

import hexsolve
from hexsolve import load, render, save
from hexsolve.draw.web.assembly import cell_data, tiles_data
from hexsolve.game.puzzles import Pack
from hexsolve.game.tiles import FACES_OF, Tile, turned
from hexsolve.puzzles.check import check
from hexsolve.puzzles.kind import GENERATED_KINDS, kind_named
from hexsolve.support.chance import choose
from hexsolve.support.language import speaker

pytestmark = pytest.mark.parametrize(
    "browser", ["chromium", "firefox"], indirect=True, scope="module"
)

RELEASED = frozen("puzzle-page-1.json")
"""A pack, and what the released page left in a browser's storage after some play on it."""
PACK = load(RELEASED["pack"])
COMPLETE, FILL, BLOCK, DUEL = map(PACK.find, ("s2", "s10", "s12", "s14"))
BEST = replace(
    kind_named("best").from_game(DUEL.game.with_scoring("points"), DUEL.solution[0]), id="best"
)
PHONE, SIDEWAYS, TABLET, DESKTOP = SIZES = (390, 664), (667, 331), (768, 954), (1280, 720)
HOSTILE = "</script><b>&\"<!-- {{data}} '"
say = speaker("en")

# Long runs are played inside the page, by clicks alone, which is a hundred times as quick.
HELPERS = """
const find = (query) => document.querySelector(query);
const all = (query) => [...document.querySelectorAll(query)];
const click = (element) => element.dispatchEvent(new MouseEvent("click", { bubbles: true }));
const usable = (query) => find(query).getAttribute("aria-disabled") !== "true";
const solved = () => document.body.classList.contains("solved");
const eachPuzzle = (action) => {
  const faults = [];
  do action((fault) => faults.push(`${find("#number").textContent}: ${fault}`));
  while (usable("#next") && (click(find("#next")), true));
  return faults;
};
"""
OBEY = """(rounds) => { HELPERS
let seed = 7;
const pick = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
const meddle = () => click(pick(all(pick(["[data-cell]", "[data-cell]", ".movable, #turn-left",
  "#tray button", ".tools button", "#hint"]))));
return eachPuzzle((fault) => {
  for (let round = 0; round < rounds; round++) {
    click(find("#restart"));
    for (let n = 0; n < 8 * (round + 1); n++) meddle();
    for (let n = 0; n < 300 && !solved(); n++) {
      click(find("#hint"));
      const ring = find(".hinted")?.getAttribute("transform");
      if (ring) click(find(`[data-cell] [transform="${ring}"]`));
    }
    if (!solved()) fault(`hints do not solve it in round ${round}`);
  }
}); }""".replace("HELPERS", HELPERS)
POINTING = """() => { HELPERS
const drawn = { shaded: "shade-|rim-", dashed: "outline-|wanted-", pale: "pale-", ringed: "ring",
  "small tiles": "[RWB]{6}-", "cell 1": "number-1", "cell 2": "number-2", " A[ ,.]": "tag-A" };
return eachPuzzle((fault) => {
  for (let n = 0; n < 100 && !solved(); n++) {
    click(find("#hint"));
    do {
      const text = find("#message").textContent;
      const signs = all("#art use").map((use) => use.getAttribute("href"));
      if (/\\d,-?\\d|[RWB]{3}/.test(text)) fault(`a code in: ${text}`);
      if (signs.some((sign) => !find(sign))) fault(`a drawing is missing for: ${text}`);
      for (const [words, sign] of Object.entries(drawn))
        if (text.match(`[^.:]${words}`) && !signs.join().match(`#art-(${sign})`))
          fault(`nothing ${words} for: ${text}`);
    } while (!find("#pager").hidden && usable("#step-on") && (click(find("#step-on")), true));
    if (find(".hinted")) click(find('[data-cell][tabindex="0"]'));
  }
}); }""".replace("HELPERS", HELPERS)
STEADY = """() => { HELPERS
const box = (element) => element.getBoundingClientRect();
const place = () => String([box(find("#view")), box(find("#cells g use"))]
  .flatMap(({ x, y, width, height }) => [x, y, width, height].map(Math.round)));
const uncovered = (element) => {
  const { left, top, right, bottom } = box(element);
  const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
  const within = top >= 0 && left >= 0 && bottom <= innerHeight + 1 && right <= innerWidth;
  return within && element.contains(hit);
};
return eachPuzzle((fault) => {
  const look = () => {
    const parts = "#message, .tools button, header button" + (solved() ? "" : ", #tray button");
    for (const part of all(parts))
      if (!uncovered(part)) fault(`${part.id} is out of reach`);
    if (document.documentElement.scrollWidth > innerWidth) fault("the page scrolls sideways");
    if (all(".player").some((card) => card.scrollWidth > card.clientWidth)) fault("a hand spills");
  };
  const start = place();
  if (box(find("#cells g use")).width < 35.9) fault("the cells are too small for a finger");
  for (const cell of all("[data-cell]").filter((_, n) => n % 13 === 0)) {
    click(cell);
    if (place() !== start) fault(`the table moved at ${cell.dataset.cell}`);
    look();
  }
  const view = box(find("#view")).toJSON();
  for (let n = 0; n < 6 && !solved(); n++) {
    click(find("#hint"));
    look();
    const cell = find('[data-cell][tabindex="0"]');
    if (!find(".hinted")) continue;
    if (!uncovered(cell) || box(cell).width < 35.9) fault("the ringed cell is out of reach");
    const before = place();
    click(cell);
    if (place() !== before) fault("the table moved under a hinted tile");
  }
  look();
  if (JSON.stringify(view) !== JSON.stringify(box(find("#view")))) fault("the view has changed");
}); }""".replace("HELPERS", HELPERS)


@pytest.fixture(scope="session")
def page_of(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")

    @cache
    def written(name, lang="en"):
        shipped = [load(kind).puzzles[place] for kind in GENERATED_KINDS for place in (9, -9)]
        pack = Pack([*PACK, BEST] if name == "frozen" else [*shipped, BEST])
        render(pack, folder / f"{name}-{lang}.html", lang=lang)
        return folder / f"{name}-{lang}.html"

    return written


@pytest.fixture
def play(visit, page_of):
    def open_page(name="frozen", size=DESKTOP, lang="en"):
        return visit(page_of(name, lang), *size, has_touch=size != DESKTOP)

    return open_page


def go_to(page, puzzle):
    number = [*PACK, BEST].index(puzzle) + 1
    page.evaluate(f"location.hash = {number}")
    page.wait_for_selector(f"#number:text-is('{number}')")


def cell(page, at):
    return page.locator(f'[data-cell="{cell_data(at)}"]')


def turns(start, face):
    return next(steps for steps in range(6) if turned(start, steps) == face)


def hold(page, tile):
    if page.get_attribute(f"#tray-{tile.kind}", "aria-pressed") != "true":
        page.click(f"#tray-{tile.kind}")
    page.keyboard.type("r" * turns(page.evaluate("tray.face"), tile.face))


def lay(page, *tiles):
    for tile in tiles:
        hold(page, tile)
        cell(page, tile.at).click()


def solve(page, puzzle):
    go_to(page, puzzle)
    lay(page, *puzzle.solution)


def laid(page):
    return page.evaluate("puzzle.answer.now")


def drag(page, source, x, y):
    source.hover()
    page.mouse.down()
    page.mouse.move(x, y, steps=2)
    page.mouse.up()


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_obeying_hints_from_any_state_solves_every_puzzle(play):
    assert play("shipped", PHONE).evaluate(OBEY, 2) == []


def test_a_hint_points_at_what_is_drawn_and_needs_no_code(play):
    assert play("shipped").evaluate(POINTING) == []


def test_the_tray_lacks_the_tile_that_a_hint_tries(visit, tmp_path):
    def tries_first(puzzle):
        steps = hexsolve.solve(puzzle, explain=True, solver="search").steps
        return any(step.what_if for step in takewhile(lambda step: not step.tile, steps))

    puzzle = next(filter(tries_first, reversed(load("complete").puzzles)))
    render(puzzle, tmp_path / "trial.html")
    page = visit(tmp_path / "trial.html")

    def held():
        return sum(int(count[1:]) for count in page.locator("#tray b").all_inner_texts())

    page.click("#hint")
    page.click("#hint")
    assert held() == puzzle.tray.total
    while not re.search(r"\db", page.inner_text("#step")):
        page.click("#step-on")
    assert held() < puzzle.tray.total


def test_at_every_size_the_table_keeps_still_and_the_controls_are_in_reach(play):
    page = play(lang="fr", size=PHONE)
    for width, height in (*SIZES, (320, 568)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("window.confirm = () => true; forgetAll()")
        assert page.evaluate(STEADY) == [], (width, height)


def test_a_second_tap_on_the_same_spot_turns_the_tile(play, browser):
    page = play(size=PHONE)
    x, y = middle(cell(page, COMPLETE.solution[0].at))
    # Firefox's driver sends touches that never become clicks.
    tap = page.touchscreen.tap if browser.browser_type.name == "chromium" else page.mouse.click
    tap(x, y)
    [[at, face]] = laid(page)
    tap(x, y)
    assert laid(page) == [[at, turned(face, 1)]]


def test_hints_come_in_three_stages_and_never_go_stale(play):
    page = play()
    go_to(page, FILL)
    shown = []
    for _ in range(4):
        page.click("#hint")
        shown.append([page.locator(part).is_visible() for part in ("#pager", ".suggested")])
    assert shown == [[False, False], [True, False], [False, True], [False, True]]
    page.keyboard.press("r")
    assert not page.locator(".suggested").count() and page.is_visible("#pager")
    page.click("#hint")
    page.click("#tray [aria-pressed=false]")
    assert page.inner_text("#message") != say("hint.tile")
    ahead = page.evaluate("puzzle.hints.at(-1).tile")
    lay(page, next(tile for tile in FILL.solution if tiles_data([tile]) == [ahead]))
    page.click("#hint")
    assert page.locator(".aside").count() == 1
    assert say("hint.aside", n=1) in page.inner_text("#message")


def test_turn_and_remove_act_on_what_is_highlighted_and_tiles_can_be_dragged(play):
    page = play()
    go_to(page, FILL)
    first, second, third = (tile.at for tile in FILL.solution[:3])
    drag(page, page.locator("#tray button").first, *middle(cell(page, first)))
    [[_, face]] = before = laid(page)
    page.click("#turn-right")
    assert page.locator("#tray [aria-pressed=true]").count() == 1
    assert (laid(page), page.evaluate("tray.face")) == (before, turned(face, 1))
    cell(page, second).click()
    cell(page, second).click()
    page.click("#turn-right")
    assert page.locator("#tray [aria-pressed=true]").count() == 0
    assert dict(laid(page)) == {cell_data(first): face, cell_data(second): turned(face, 3)}
    drag(page, cell(page, first), *middle(cell(page, third)))
    drag(page, cell(page, third), *middle(cell(page, second)))
    assert dict(laid(page)) == {cell_data(second): face, cell_data(third): turned(face, 3)}
    drag(page, cell(page, third), *middle(page.locator("#task")))
    assert laid(page) == [[cell_data(second), face]]
    cell(page, second).focus()
    page.keyboard.press(
        "ArrowRight" if page.evaluate("table.order[0]") == cell_data(second) else "ArrowLeft"
    )
    assert page.get_attribute(":focus", "data-cell") != cell_data(second)
    page.keyboard.press("Delete")
    assert laid(page) == [[cell_data(second), face]]


def test_a_finger_drags_a_laid_tile_without_scrolling(play, browser):
    if browser.browser_type.name != "chromium":
        pytest.skip("only Chromium's driver can move a finger")
    page = play(size=PHONE)
    start, end = (tile.at for tile in COMPLETE.solution)
    cell(page, start).tap()
    (x, y), (to_x, to_y) = middle(cell(page, start)), middle(cell(page, end))
    finger = page.context.new_cdp_session(page)
    for kind, share in (("Start", 0), ("Move", 0.5), ("Move", 1), ("End", None)):
        at = [] if share is None else [{"x": x + (to_x - x) * share, "y": y + (to_y - y) * share}]
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": at})
    assert [at for at, _ in laid(page)] == [cell_data(end)]


def test_the_keyboard_alone_solves_a_puzzle_and_the_focus_is_never_lost(play):
    page = play()
    keys = page.keyboard

    def tab_to(selector):
        for _ in range(30):
            keys.press("Tab")
            if page.locator(f"{selector}:focus").count():
                return
        raise AssertionError(f"Tab never reaches {selector}")

    tab_to("[data-cell]")
    order = page.evaluate("table.order")
    for tile in COMPLETE.solution:
        here = order.index(page.get_attribute(":focus", "data-cell"))
        steps = order.index(cell_data(tile.at)) - here
        for _ in range(abs(steps)):
            keys.press("ArrowRight" if steps > 0 else "ArrowLeft")
        hold(page, tile)
        keys.press("Enter")
        ring = page.locator(":focus-visible .casing").evaluate("e => getComputedStyle(e).stroke")
        assert ring == "rgb(255, 255, 255)"
    assert page.inner_text("#message") == say("solved")
    tab_to("#onward")
    keys.press("Enter")
    assert page.locator("[data-cell]:focus-visible").count() == 1
    for selector, key in (("#tray button", "n"), ("#step-on", "h")):
        keys.type("hh")
        page.locator(selector).first.focus()
        keys.press(key)
        assert page.locator(":focus-visible").is_visible()


def test_solved_stays_solved_and_the_score_follows_the_move(play, download):
    page = play()
    solve(page, BLOCK)
    for at in list(BLOCK.board.frontier)[:2]:
        cell(page, at).click()
    page.keyboard.type("rz")
    page.keyboard.press("Delete")
    assert laid(page) == tiles_data(BLOCK.solution)
    page.click("#restart")
    wrong = next(move for move in BLOCK.game.legal_moves() if move not in BLOCK.solution)
    lay(page, wrong)
    assert page.get_attribute("#message", "class") == "bad"
    [answer] = load(download(page))
    assert answer.tiles == BLOCK.solution
    page.reload()
    assert (laid(page), page.inner_text("#tally")) == (tiles_data(BLOCK.solution), "✓ 1 / 6")
    for puzzle, key in ((DUEL, "hexagons.any"), (BEST, "score.points")):
        solve(page, puzzle)
        score = DUEL.game.play(DUEL.solution[0]).score("red")
        assert score != DUEL.game.score("red")
        assert page.inner_text("#score-red") == say(key, n=score.hexagons)


def test_two_tabs_are_saved_together_under_the_pupils_name(play, download, cli, tmp_path):
    page = play()
    other = page.context.new_page()
    other.goto(page.url)
    solve(other, COMPLETE)
    page.bring_to_front()
    solve(page, BLOCK)
    page.wait_for_selector("#tally:text-is('✓ 2 / 6')")
    page.once("dialog", lambda dialog: dialog.accept(" Zoé  d’Arc/../=1 "))
    path = download(page)
    assert path.name == "answers-Zoé-d-Arc-1.json"
    assert page.inner_text("#message") == say("saved", n=2, file=path.name)
    assert load(path).name == "Zoé d’Arc/../=1"
    save(PACK, tmp_path / "pack.json")
    report = json.loads(cli("verify", tmp_path / "pack.json", path, "--json").stdout)
    assert [each["id"] for each in report["results"] if each["ok"]] == [COMPLETE.id, BLOCK.id]
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("#all")
    page.click("#forget")
    page.keyboard.press("z")
    other.wait_for_selector("#tally:text-is('✓ 0 / 6')")
    assert (laid(page), laid(other), page.input_value("#pupil")) == ([], [], "")


def test_what_the_released_page_stored_is_loaded_and_what_is_spoilt_is_not(play):
    page = play()
    page.evaluate("stored => { Object.assign(localStorage, stored); }", RELEASED["storage"])
    page.reload()
    assert page.inner_text("#tally") == RELEASED["tally"].replace("/ 5", "/ 6")
    for puzzle in PACK:
        go_to(page, puzzle)
        assert laid(page) == RELEASED["laid"][puzzle.id] != []
    page.evaluate("localStorage.setItem(`hexsolve/${puzzle.key}`, '[[1, 2]]')")
    page.reload()
    assert laid(page) == []
    buttons = page.get_by_role("button")
    assert buttons.count() == page.get_by_role("button", name=re.compile(r"\w")).count() > 15


def test_mismatches_hexagons_and_replies_show_at_once(play):
    page = play()
    tile = next(tile for tile in COMPLETE.solution if COMPLETE.board.completed_by(tile))
    lay(page, tile)
    assert page.locator(".fresh").count() == len(COMPLETE.board.completed_by(tile))
    cell(page, tile.at).click()
    wrong = Tile(tile.at, turned(tile.face, 1))
    assert page.locator(".clash").count() == len(COMPLETE.board.mismatches(wrong)) > 0
    assert page.inner_text("#message") == say("wrong.sides")
    page.click("#undo")
    assert laid(page) == tiles_data([tile])
    page.click("#redo")
    page.reload()
    assert laid(page) == tiles_data([wrong])
    go_to(page, DUEL)
    verdicts = {move: check(DUEL, [move]) for move in DUEL.game.legal_moves()}
    lay(
        page,
        next(m for m, verdict in verdicts.items() if not verdict and verdict.problems[0].tiles),
    )
    assert page.locator(".reply").count() == 1


def test_the_page_judges_answers_as_the_checker_does(play):
    rng, puzzles, trials = Random(5), [*PACK, BEST], []
    for index, puzzle in enumerate(puzzles):
        trials.append((index, puzzle.solution))
        for _ in range(20):
            kept = list(puzzle.solution)
            old = kept.pop(int(rng.random() * len(kept)))
            board = puzzle.board.with_tiles(kept)
            cells = [old.at] if puzzle is FILL else [*board.frontier, (40, 40)]
            tiles = [Tile(at, face) for at in cells for face in FACES_OF[old.kind]]
            fitting = [tile for tile in tiles if not board.mismatches(tile)]
            trials.append((index, [*kept, choose(rng, choose(rng, [tiles, fitting, fitting]))]))
    solved = play().evaluate(
        "trials => trials.map(([i, tiles]) => verdict(PUZZLES[i], tiles).tone === 'good')",
        [[index, tiles_data(tiles)] for index, tiles in trials],
    )
    assert solved == [check(puzzles[index], tiles).ok for index, tiles in trials]
    assert set(solved) == {True, False}


def test_users_text_stays_text_on_a_page_without_hints(visit, download, tmp_path):
    puzzle = replace(COMPLETE, id=HOSTILE, title=HOSTILE, note=HOSTILE, solution=None)
    render(Pack([puzzle], HOSTILE), tmp_path / "pack.html", hints=False)
    page = visit(tmp_path / "pack.html")
    shown = [page.inner_text(part) for part in ("h1", "#name", "#puzzle-id", "#note")]
    assert [page.title(), *shown] == [HOSTILE] * 5
    assert not page.is_visible("#hint")
    lay(page, *COMPLETE.solution)
    page.fill("#pupil", HOSTILE)
    saved = json.loads(download(page).read_text())
    assert [saved["answers"][0]["id"], saved["name"]] == [HOSTILE] * 2
