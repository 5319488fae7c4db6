import json
import re
from dataclasses import replace
from random import Random

import pytest

from hexsolve.draw.picture.trays import RED_ON_TOP
from hexsolve.draw.style import Style
from hexsolve.draw.web.assembly import cell_data, tiles_data
from hexsolve.game.puzzles import Pack
from hexsolve.game.tiles import FACES_OF, Tile, turned
from hexsolve.publish.render import render
from hexsolve.puzzles.check import check
from hexsolve.puzzles.kind import GENERATED_KINDS
from hexsolve.puzzles.loading import load_pack
from hexsolve.puzzles.saving import save
from hexsolve.support.chance import choose

HOSTILE = "</script><b>&\"<!-- {{data}} '"
say = Style().say


def first(kind, size=1):
    return next(puzzle for puzzle in load_pack(kind) if len(puzzle.solution) >= size)


@pytest.fixture
def play(visit, tmp_path):
    def open_pack(*puzzles, title=None, lang="en", hints=True, **options):
        render(Pack(puzzles, title), tmp_path / "pack.html", lang=lang, hints=hints)
        return visit(tmp_path / "pack.html", **options)

    return open_pack


def cell(page, at):
    return page.locator(f'[data-cell="{cell_data(at)}"]')


def turns(start, face):
    return next(steps for steps in range(6) if turned(start, steps) == face)


def click_in(page, tile):
    page.click(f"#tray-{tile.kind}")
    for _ in range(turns(page.evaluate("tray.face"), tile.face)):
        page.click("#turn-right")
    cell(page, tile.at).click()


def laid(page):
    return page.evaluate("puzzle.answer.now")


def outwards(puzzle):
    """The solution in an order in which each tile touches the table, where there is one."""
    board, left = puzzle.board, list(puzzle.solution)
    while left:
        left.sort(key=lambda tile: tile.at not in board.frontier)
        board = board.with_tile(left[0])
        yield left.pop(0)


def test_each_kind_is_solved_by_clicking_and_verify_accepts_the_file(play, download, cli, tmp_path):
    puzzles = [first(kind) for kind in GENERATED_KINDS]
    bare = [replace(puzzle, solution=None) for puzzle in puzzles]
    page = play(*bare)
    for puzzle in puzzles:
        for tile in outwards(puzzle):
            assert page.inner_text("#message") != say("solved")
            click_in(page, tile)
        assert page.inner_text("#message") == say("solved")
        if puzzle is not puzzles[-1]:
            page.click("#onward")
    assert page.inner_text("#tally") == "✓ 4 / 4"
    save(Pack(tuple(bare)), tmp_path / "pack.json")
    result = cli("verify", tmp_path / "pack.json", download(page), "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["unanswered"], len(report["results"])) == (0, [], 4)


def test_a_puzzle_is_solved_by_keyboard_alone(play, cli, tmp_path):
    puzzle = first("fill")
    page = play(puzzle)
    keys = page.keyboard

    def tab_to(selector):
        for _ in range(30):
            keys.press("Tab")
            if page.locator(f"{selector}:focus").count():
                return
        raise AssertionError(f"Tab never reaches {selector}")

    tab_to("[data-cell]")
    order = sorted([*puzzle.board, *puzzle.cells], key=lambda at: at[::-1])
    for tile in puzzle.solution:
        here = [cell_data(at) for at in order].index(page.get_attribute(":focus", "data-cell"))
        steps = order.index(tile.at) - here
        for _ in range(abs(steps)):
            keys.press("ArrowRight" if steps > 0 else "ArrowLeft")
        keys.press(str(list(puzzle.tray.to_json()).index(tile.kind) + 1))
        for _ in range(turns(tile.face, page.evaluate("tray.face"))):
            keys.press("Shift+R")
        keys.press("Enter")
    assert page.inner_text("#message") == say("solved")
    keys.press("Delete")
    assert len(laid(page)) == len(puzzle.solution) - 1
    keys.press("Control+z")
    tab_to("#save")
    with page.expect_download() as waiting:
        keys.press("Enter")
    assert cli("verify", "fill", waiting.value.path()).exit_code == 0


def test_mismatches_and_hexagons_show_at_once_and_progress_survives(play):
    puzzle = first("complete")
    tile = next(outwards(puzzle))
    page = play(first("fill"), puzzle)
    page.click("#next")
    click_in(page, tile)
    made = puzzle.board.completed_by(tile)
    assert page.locator(".fresh").count() == len(made) > 0
    cell(page, tile.at).click()
    cell(page, tile.at).click()
    wrong = Tile(tile.at, turned(tile.face, 2))
    assert page.locator(".clash").count() == len(puzzle.board.mismatches(wrong)) > 0
    assert page.inner_text("#message") == say("wrong.sides")
    page.click("#undo")
    page.click("#undo")
    assert laid(page) == tiles_data([tile])
    page.click("#redo")
    page.reload()
    assert laid(page) == [[cell_data(tile.at), turned(tile.face, 1)]]
    assert page.inner_text("#number") == "2"
    page.click("#take-back")
    assert laid(page) == []


def test_a_phone_takes_taps_and_needs_no_sideways_scrolling(play):
    puzzle = first("fill")
    page = play(puzzle, lang="fr", width=320, height=640, has_touch=True, is_mobile=True)
    tile = next(tile for tile in puzzle.solution if len(tile.kind) > 1)
    page.tap(f"#tray-{tile.kind}")
    cell(page, tile.at).tap()
    for _ in range(turns(RED_ON_TOP[tile.kind], tile.face)):
        cell(page, tile.at).tap()
    assert laid(page) == tiles_data([tile])
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_a_tile_can_be_dragged_from_the_tray(play):
    puzzle = first("fill")
    tile = puzzle.solution[0]
    page = play(puzzle)
    page.locator(f"#tray-{tile.kind}").drag_to(cell(page, tile.at))
    assert laid(page) == [[cell_data(tile.at), RED_ON_TOP[tile.kind]]]


@pytest.mark.parametrize("kind", GENERATED_KINDS)
def test_french_hints_lead_from_a_mistake_to_the_solution(play, kind):
    puzzle, french = first(kind), Style("fr").say
    page = play(puzzle, lang="fr")
    tile = next(tile for tile in outwards(puzzle) if tile.at in puzzle.board.frontier)
    click_in(page, tile)
    if len(tile.kind) > 1:
        page.keyboard.press("r")
    said = []
    while page.inner_text("#message") != french("solved") and len(said) < 40:
        page.keyboard.press("h")
        said.append(page.inner_text("#message"))
        if said[-1] == french("hint.turn"):
            page.keyboard.press("Delete")
        elif said[-1] == french("hint.tile"):
            page.click('[data-cell][tabindex="0"]')
    assert sorted(laid(page)) == sorted(tiles_data(puzzle.solution))
    assert not any("the " in text for text in said)
    assert set(said) - {french("hint.tile"), french("hint.turn")}, "no reason was given"


def test_hints_reach_cells_beyond_the_grid_of_a_small_screen(play):
    def far(puzzle):
        return sum(tile.at not in puzzle.board.frontier for tile in puzzle.solution)

    puzzle = max(load_pack("complete"), key=far)
    assert far(puzzle)
    page = play(puzzle, width=360, height=640)
    for _ in puzzle.solution:
        page.keyboard.type("hh")
        page.locator('[data-cell][tabindex="0"]').press("Enter")
    assert page.inner_text("#message") == say("solved")


def test_the_page_judges_answers_as_the_checker_does(play):
    rng = Random(5)
    puzzles = [
        puzzle for kind in ("complete", "fill", "block") for puzzle in load_pack(kind).puzzles[:6]
    ]
    puzzles.append(first("duel"))
    page = play(*puzzles, hints=False)
    assert not page.is_visible("#hint")
    trials = []
    for index, puzzle in enumerate(puzzles):
        trials.append((index, puzzle.solution))
        for _ in range(12):
            kept = list(puzzle.solution)
            old = kept.pop(int(rng.random() * len(kept)))
            board = puzzle.board.with_tiles(kept)
            cells = [old.at] if puzzle.kind == "fill" else [*board.frontier, (40, 40)]
            tiles = [Tile(at, face) for at in cells for face in FACES_OF[old.kind]]
            fitting = [tile for tile in tiles if not board.mismatches(tile)]
            trials.append((index, [*kept, choose(rng, choose(rng, [tiles, fitting, fitting]))]))
    solved = page.evaluate(
        "trials => trials.map(([i, now]) => isSolved({ ...PUZZLES[i], answer: { now } }))",
        [[index, tiles_data(tiles)] for index, tiles in trials],
    )
    assert solved == [check(puzzles[index], tiles).ok for index, tiles in trials]
    assert set(solved) == {True, False}


@pytest.mark.parametrize("kind", ["block", "duel"])
def test_a_wrong_move_is_shown_the_reply(play, kind):
    puzzle = first(kind)
    verdicts = {move: check(puzzle, [move]) for move in puzzle.game.legal_moves()}
    move = next(m for m, verdict in verdicts.items() if not verdict and verdict.problems[0].tiles)
    page = play(puzzle)
    click_in(page, move)
    assert page.get_attribute("#message", "class") == "bad"
    assert page.locator(".reply").count() == 1


def test_users_text_stays_text(play, download):
    puzzle = replace(first("complete"), id=HOSTILE, title=HOSTILE, note=HOSTILE)
    page = play(puzzle, title=HOSTILE)
    shown = [page.inner_text(part) for part in ("h1", "#name", "#puzzle-id", "#note")]
    assert [page.title(), *shown] == [HOSTILE] * 5
    for tile in outwards(puzzle):
        click_in(page, tile)
    assert json.loads(download(page).read_text())["answers"][0]["id"] == HOSTILE


def test_controls_are_named_and_spoilt_storage_is_ignored(play):
    puzzle = first("fill")
    page = play(puzzle, first("block"))
    page.evaluate("localStorage.setItem(`hexsolve/${puzzle.key}`, '[[1, 2]]')")
    page.reload()
    assert laid(page) == []
    buttons = page.get_by_role("button")
    assert buttons.count() == page.get_by_role("button", name=re.compile(r"\w")).count() > 15
    assert "Part of the marked" in cell(page, puzzle.marks[0].cells[0]).get_attribute("aria-label")
    page.click("#all")
    page.locator("#choices button").last.click()
    assert page.inner_text("#name") == say("kind.block")


def test_on_a_phone_the_verdict_is_on_screen_and_hands_stay_in_their_cards(play):
    puzzle = load_pack("starter").find("s13")
    page = play(puzzle, width=360, height=640)
    wrong = next(move for move in puzzle.game.legal_moves() if move not in puzzle.solution)
    page.evaluate("tiles => setAnswer(tiles)", tiles_data([wrong]))
    verdict = page.locator("#message.bad").bounding_box()
    assert 0 <= verdict["y"] <= 640 - verdict["height"]
    spills = page.eval_on_selector_all(
        ".player", "all => all.map(e => e.scrollWidth - e.clientWidth)"
    )
    assert set(spills) == {0}


def test_erased_progress_cannot_be_undone(play):
    puzzle = first("complete")
    page = play(puzzle)
    click_in(page, next(outwards(puzzle)))
    page.evaluate("window.confirm = () => true; forgetAll()")
    page.keyboard.press("z")
    assert laid(page) == []
