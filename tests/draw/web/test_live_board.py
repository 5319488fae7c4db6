"""The board with a real server and engine behind it."""

import json
from contextlib import ExitStack

import pytest
from boarding import DESKTOP, PHONE, Finger, Keyboard, careless_game
from samples import ROOT
from serving import serving

from hexsolve import analyze, best, save
from hexsolve.draw.web.assembly import tile_data
from hexsolve.formats.reading import load_game
from hexsolve.support.language import speaker

say = speaker("en")
MY_TURN = "() => shownGame().mover === undefined || personMoves(shownGame())"


@pytest.fixture
def live(browser):
    """Start a server and sit down at its board. Script errors and outside requests fail it."""
    faults = []
    with ExitStack() as stack:

        def sit(*arguments, way=Finger, size=PHONE):
            server = stack.enter_context(serving(*arguments))
            options = {"viewport": size, "has_touch": way is Finger, "reduced_motion": "reduce"}
            page = stack.enter_context(browser.new_context(**options)).new_page()
            page.on("pageerror", lambda error: faults.append(error))
            page.on("request", lambda r: r.url.startswith(server.address) or faults.append(r.url))
            page.goto(server.address)
            return way(page), server

        yield sit
    assert faults == []


def play_to_the_end(user):
    while True:
        user.page.wait_for_function(MY_TURN)
        if user.page.evaluate("shownGame().mover === undefined"):
            return
        user.lay_any()


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize(
    ("way", "size"), [(Finger, PHONE), (Keyboard, DESKTOP)], ids=["touch", "keys"]
)
def test_a_mistake_is_retried_a_branch_reloaded_and_a_whole_game_played(
    live, tmp_path, way, size, lang
):
    game, path, say = careless_game(), tmp_path / "game.json", speaker(lang)
    save(game, path)
    written = path.read_bytes()
    user, _ = live(path, "--lang", lang, way=way, size=size)
    page = user.page

    user.press("#tab-review")
    page.wait_for_selector("#retry")
    number = len(user.shown)
    values = {move.tile: move.value for move in best(game.at(number - 1), all_moves=True).moves}
    good, played = max(values, key=values.get), game.laid[number - 1]
    bad = next(tile for tile in values if values[tile] < values[good] and tile != played)
    user.press("#retry")
    for tile, verdict in ((bad, "worse"), (good, "good")):
        user.lay(tile)
        assert (
            say(f"board.retry.{verdict}")
            in page.wait_for_selector(f"#verdict.{verdict}").text_content()
        )

    user.press("#explore")
    page.reload()
    assert user.lines == [game.laid, (*game.laid[: number - 1], good)]
    assert user.shown == user.lines[1]

    user.press("#open-menu")
    user.press("#new-game")
    user.press("#new-start")
    play_to_the_end(user)
    assert path.read_bytes() == written
    user.press("#save")
    user.press("#question-yes")
    page.get_by_text(say("board.saved", name="game.json")).wait_for()
    saved = load_game(path)
    assert (saved.over, saved.laid) == (True, user.shown)
    assert say(f"player.{saved.winners()[0]}") in page.inner_text("#status")


def test_a_full_game_for_three_with_a_hint_and_a_take_back(live, tmp_path):
    user, _ = live(tmp_path / "new.txt")
    page = user.page
    user.press("#play-new")
    page.select_option("#new-players", "blue,red,white")
    page.select_option("#new-blue", "beginner")
    page.select_option("#new-white", "random")
    user.press("#new-start")
    page.wait_for_function(MY_TURN)
    before = user.shown
    user.press("#hint")
    hinted = page.wait_for_selector(".ghost.best").get_attribute("data-tile")
    user.press_cell(hinted.split()[0])
    page.wait_for_function(MY_TURN)
    assert " ".join(tile_data(user.shown[len(before)])) == hinted
    user.press("#take-back")
    assert user.lines == [before]

    play_to_the_end(user)
    user.press("#save")
    page.wait_for_selector("#message.good")
    saved = load_game(tmp_path / "new.txt")
    assert (saved.players, saved.over, saved.laid) == (("blue", "red", "white"), True, user.shown)


@pytest.mark.parametrize("scoring", ["hexagons", "points"])
def test_an_analysis_shows_what_the_commands_say(live, tmp_path, scoring):
    game = careless_game().at(4).with_scoring(scoring)
    save(game, tmp_path / "game.json")
    user, _ = live(tmp_path / "game.json", size=DESKTOP)
    page = user.page
    page.wait_for_selector('#best[aria-busy="false"]')
    moves = best(game, all_moves=True).moves
    rows = page.locator(".advice")
    assert [move["lead"] for move in page.evaluate("bestMoves()")] == [
        m.value.lead for m in moves[:3]
    ]
    assert rows.first.locator(".badge").inner_text() == say(f"board.proved.{moves[0].outcome}")
    assert page.locator("#table .label.proved").count() == page.locator(".ghost").count() > 0
    found = analyze(game)
    maxima = [
        str(each[c].low) for each in (found.max_hexagons, found.ceiling) for c in game.players
    ]
    assert page.locator("#maxima tr:not(:first-child) td").all_inner_texts() == maxima
    user.press(".advice")
    assert user.shown[-1] in {move.tile for move in moves if move.value.lead == moves[0].value.lead}


def test_a_proof_on_an_assumed_deal_says_so_and_an_estimate_gives_a_chance(live, tmp_path):
    document = json.loads((ROOT / "examples" / "finished.json").read_text())
    document["players"] = [player["colour"] for player in document["players"]]
    document["moves"] = [move for move in document["moves"] if move != "pass"][:-5]
    (tmp_path / "game.json").write_text(json.dumps(document))
    user, _ = live(tmp_path / "game.json")
    page = user.page
    page.wait_for_selector('#best[aria-busy="false"]')
    assert say("board.proved.assumed", claim="") in page.inner_text(".advice .badge.proved")
    assert page.evaluate("shownAnalysis().deals") in page.inner_text("#caveats")
    user.press("#first")
    page.wait_for_selector(".advice .badge.estimated")
    assert page.inner_text(".advice .chance").endswith("%")


def test_if_the_worker_or_the_server_dies_the_page_says_so_and_keeps_every_move(
    live, tmp_path, download
):
    user, server = live(tmp_path / "game.json")
    page = user.page
    user.lay_any()
    page.wait_for_function(MY_TURN)
    server.kill_worker()
    page.get_by_text(say("board.trouble.worker")).wait_for()
    user.press("#trouble button")
    user.lay_any()
    page.wait_for_function(MY_TURN)
    assert not page.is_visible("#trouble")

    server.process.kill()
    page.get_by_text(say("board.trouble.server")).wait_for()
    user.lay_any()
    assert len(user.shown) == 5
    assert load_game(download(page)).laid == user.shown


def test_save_asks_before_it_replaces_what_another_program_wrote(live, tmp_path):
    game, path = careless_game(), tmp_path / "game.json"
    save(game.at(3), path)
    user, _ = live(path)
    user.lay(game.laid[3])
    save(game, path)
    user.press("#save")
    assert user.page.wait_for_selector("#question[open] p").inner_text() == say(
        "board.save.changed", name="game.json"
    )
    user.press("#question-no")
    assert load_game(path).laid == game.laid
    user.press("#save")
    user.press("#question-yes")
    user.page.wait_for_selector("#message.good")
    assert load_game(path).laid == game.laid[:4]
