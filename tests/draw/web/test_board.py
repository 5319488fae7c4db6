"""The board as one offline file. web/test/board has the tests that need no browser."""

from dataclasses import replace

import pytest
from boarding import DESKTOP, PHONE, Finger, Keyboard, Mouse, another_move, careless_game
from samples import ROOT

from hexsolve import render
from hexsolve.analysis.retries import retry_verdicts
from hexsolve.analysis.review import review
from hexsolve.draw.web.assembly import cell_data
from hexsolve.formats.reading import load_game
from hexsolve.game.threats import dead_cells, threats
from hexsolve.game.tiles import Supply

MIDDLE = load_game(ROOT / "examples" / "middle.json")
FINISHED = load_game(ROOT / "examples" / "finished.json")
BLANK = load_game({"players": ["red", "blue"]})


@pytest.fixture
def edit(visit, tmp_path):
    def open_board(value=BLANK, way=Mouse, size=DESKTOP):
        render(value, tmp_path / "board.html")
        return way(visit(tmp_path / "board.html", **size, has_touch=way is Finger))

    return open_board


@pytest.mark.parametrize(
    ("browser", "way"), [("chromium", Keyboard), ("firefox", Mouse)], indirect=["browser"]
)
def test_a_game_is_recorded_kept_and_saved_as_a_guess(edit, download, way):
    user = edit(way=way)
    for _ in range(4):
        user.lay_any()
    laid = user.table
    user.page.reload()
    assert user.table == laid
    saved = load_game(download(user.page))
    assert (set(saved.laid), len(laid), saved.hands_assumed) == (laid, 4, True)
    assert user.shaded >= {move.at for move in saved.legal_moves()}


def test_analyse_shows_the_threats_and_dead_cells_of_the_rules_and_titles_stay_text(edit):
    user = edit(replace(MIDDLE, title="<b>&</b>"))
    [threat] = threats(MIDDLE)
    blocks = user.page.locator(".shield").evaluate_all("marks => marks.map(m => m.dataset.at)")
    assert blocks == [cell_data(block.at) for block in threat.blocks]
    assert user.page.locator(".dead").count() == len(dead_cells(MIDDLE.board, MIDDLE.tiles_left))
    assert user.page.inner_text("#title") == user.page.title() == "<b>&</b>"


def test_saving_with_a_try_on_show_asks_which_line(edit):
    user = edit(MIDDLE)
    user.press('[data-move="3"]')
    user.lay(another_move(MIDDLE, 4))
    user.page.keyboard.press("Control+s")
    with user.page.expect_download() as waiting:
        user.answer("The game: 18 moves")
    assert load_game(waiting.value.path()).laid == MIDDLE.laid
    assert user.page.is_visible("#save.unsaved")
    user.press("#to-game")
    assert (user.table, user.page.is_visible("#save.unsaved")) == (set(MIDDLE.laid), False)


def test_an_earlier_table_is_enlarged_and_a_finished_one_shown_whole(edit):
    user = edit(FINISHED.at(len(FINISHED.laid) - 1), Finger, PHONE)
    for _ in range(3):
        user.press("#zoom-in")
    user.lay_any()
    view = user.page.locator("#view").bounding_box()
    for tile in user.page.locator("#art > g[transform]").all():
        box = tile.bounding_box()
        assert view["x"] <= box["x"] + box["width"] / 2 <= view["x"] + view["width"]
        assert view["y"] <= box["y"] + box["height"] / 2 <= view["y"] + view["height"]
    user.press('[data-move="6"]')
    assert user.page.locator('[data-cell="0,0"]').bounding_box()["width"] > 30


def test_a_trial_tile_is_marked_and_a_double_click_is_one_move(edit):
    user = edit(MIDDLE)
    cells = [move.at for move in MIDDLE.legal_moves()]
    crowded = cell_data(max(cells, key=cells.count))
    user.press_cell(crowded)
    assert (user.page.get_attribute(".trial", "data-at"), len(user.table)) == (crowded, 18)
    user.page.dblclick("#ways button")
    assert (len(user.table), user.page.is_visible("#ways")) == (19, False)
    for count in (20, 21):
        user.page.dblclick(f'[data-cell="{cell_data(min(user.shaded))}"]')
        assert len(user.table) == count


def test_a_tap_that_just_misses_a_small_cell_offers_it_and_a_second_one_lays(edit):
    game = FINISHED.at(40)
    user = edit(game, Finger, PHONE)
    cell = min(user.shaded)
    box = user.page.locator(f'[data-cell="{cell_data(cell)}"]').bounding_box()
    user.page.touchscreen.tap(box["x"] - 2, box["y"] + box["height"] / 2)
    assert len(user.table) == 40
    user.press_cell(cell_data(cell))
    assert {tile.at for tile in user.table - set(game.laid)} == {cell}


def test_a_copied_table_with_one_counted_hand_is_saved_as_a_guess(edit, download):
    user = edit()
    user.press("#tab-setup")
    for cell in ("0,0", "1,0", "0,1"):
        user.press_cell(cell)
    user.page.fill("#hand-red-RWB", "14")
    user.page.fill("#hand-red-RBW", "8")
    assert not user.page.is_checked("#counted-blue")
    saved = load_game(download(user.page))
    assert [(hand.RWB, hand.RBW) for hand in saved.hands] == [(14, 8), (7, 16)]
    assert (saved.hands_assumed, set(saved.board.tiles)) == (True, user.table)


def test_the_menu_opens_a_file_and_keeps_the_game_before(edit, tmp_path):
    user = edit()
    user.lay_any()
    first = user.table
    (tmp_path / "notes.txt").write_text("milk, eggs")
    user.press("#open-menu")
    user.page.set_input_files("#file", tmp_path / "notes.txt")
    user.answer("Close")
    user.press("#open-menu")
    user.page.set_input_files("#file", ROOT / "examples" / "middle.json")
    user.page.wait_for_selector(".threat", state="attached")
    assert user.table == set(MIDDLE.laid)
    user.press("#open-menu")
    assert "Red 0, Blue 0 · 1 tile" in user.page.inner_text("#kept")
    user.press("#kept .open")
    assert user.table == first


def test_without_storage_the_page_says_so_and_asks_before_leaving_work(edit):
    user = edit(size=PHONE)
    user.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error() } }")
    user.lay_any()
    assert user.hidden("#unsaved") == []
    user.press("#play-new")
    user.press("#new-start")
    user.answer("Cancel")
    assert len(user.table) == 1


def test_a_pass_leaves_a_trace(edit):
    game = replace(MIDDLE.position(), hands=(MIDDLE.hands[0], Supply()))
    for _ in range(2):
        game = game.play(game.legal_moves()[0])
    user = edit(game)
    assert "had to pass" in user.page.inner_text("#passes")
    assert "passes" in user.page.inner_text("#moves .pass")


def test_a_phone_shows_a_mistake_and_a_distant_better_move_together(edit):
    found = review(FINISHED.at(44).position().play_all(FINISHED.laid[44:]))
    user = edit(found, Finger, PHONE)
    assert user.page.inner_text("#status") == "Move 4 of 6"
    assert user.hidden("#table .mistake", "#table .best[data-at]", "#card .reason") == []
    assert user.page.locator('[data-cell="0,0"]').bounding_box()["width"] > 26


def test_a_review_gives_reasons_and_lines_and_judges_tries_by_its_own_proofs(edit):
    game = careless_game()
    found = review(game)
    move = found.moves[found.turning_points[0] - 1]
    before = set(game.laid[: move.number - 1])
    user = edit(found)
    assert user.table == before | {move.tile}

    user.press_cell(user.page.get_attribute("#table .mark.best[data-at]", "data-at"))
    assert user.table == before | {move.why.better[0]}
    for name in ("better", "played"):
        user.press(f"#line-{name} .steps button:last-child")
        assert user.table == before | set(getattr(move.why, name))

    user.press("#retry")
    for tile, verdict in retry_verdicts(found)[move.number].items():
        user.lay(tile)
        expected = "same" if tile == move.tile else verdict
        assert user.page.get_attribute("#attempt", "class") == expected
    for number in found.turning_points[1 : len(found.worst[move.colour])]:
        user.press("#next-mistake")
        assert f"Move {number}," in user.page.inner_text("#card .heading")
    assert user.page.is_visible("#last-mistake")
    assert len(user.session["study"]["lines"]) == 1
