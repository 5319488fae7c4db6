"""The board as one offline file."""

import json
from dataclasses import replace
from random import Random

import pytest
from boarding import DESKTOP, PHONE, Finger, careless_game
from samples import ROOT, cases

from hexsolve import render
from hexsolve.analysis.greedy import casual_game, deal
from hexsolve.analysis.review import review
from hexsolve.draw.web.assembly import cell_data, record_data, tiles_data
from hexsolve.formats.reading import load_game
from hexsolve.game.dealing import split
from hexsolve.game.hexes import ORIGIN, distance
from hexsolve.game.rules import PASS, Game
from hexsolve.game.threats import dead_cells, threats
from hexsolve.game.tiles import BOX, Supply, Tile, is_solid
from hexsolve.support.chance import choose, shuffled
from hexsolve.support.language import speaker
from hexsolve.support.phrases import spoken

say = speaker("en")
MIDDLE = load_game(ROOT / "examples" / "middle.json")
UNCOUNTED = {"players": ["red", "blue"]}


@pytest.fixture
def edit(visit, tmp_path):
    def open_board(value=None, lang="en", size=DESKTOP):
        render(value or load_game(UNCOUNTED), tmp_path / "board.html", lang=lang)
        return Finger(visit(tmp_path / "board.html", **size, has_touch=True))

    return open_board


def another_tab(user):
    page = user.page.context.new_page()
    page.goto(user.page.url)
    return Finger(page)


def another_move(game, number):
    """A legal move that is not the record's."""
    return next(m for m in game.at(number - 1).legal_moves() if m != game.laid[number - 1])


def crowded_game(rng, players, short=None):
    """Solids go early and tiles stay close, for bonuses. A `short` hand brings passes."""
    game = deal(rng, players)
    if short:
        game = replace(game, hands=(Supply(short), *game.hands[1:]))
    while not game.over:
        moves = shuffled(rng, game.legal_moves())
        game = game.play(min(moves, key=lambda m: (not is_solid(m.face), distance(m.at, ORIGIN))))
    return game


def test_the_script_agrees_with_the_rules_code_on_seeded_games(edit):
    rng = Random(1)
    games = [list(casual_game(rng, players))[-1] for players in (2, 3)]
    games += [crowded_game(rng, players) for players in (2, 3)]
    games.append(crowded_game(rng, 3, short=2))
    page = edit().page
    seen = set()
    for game in games:
        found = page.evaluate(
            """([start, line]) => JSON.stringify(positionsAlong({start}, line).map(game => {
              const seat = game.mover, over = seat === undefined;
              return {
                mover: game.players[seat] ?? null,
                moves: over ? [] : movesOf(game, seat).sort(),
                scores: game.players.map(colour => score(game.board, colour)),
                threats: threats(game).map(t => [hexagonName(t), t.at, t.blocks.sort()]).sort(),
                dead: deadCells(game).sort(),
                winners: over ? winners(game) : [],
              };
            }))""",
            [record_data(game), tiles_data(game.laid)],
        )
        position = game.start
        for got, move in zip(json.loads(found), [*game.laid, None], strict=True):
            assert got == expected(position)
            seen |= {"block" if blocks else "unstoppable" for _, _, blocks in got["threats"]}
            seen |= {"bonus" for score in got["scores"] if score["bonus"]}
            position = position.play(move) if move else position
        seen |= {PASS} & set(game.moves)
    assert seen == {"block", "unstoppable", "bonus", PASS}


def expected(game):
    def name(hexagon):
        return " ".join([hexagon.colour, *sorted(map(cell_data, hexagon.cells))])

    return {
        "mover": game.to_move,
        "moves": sorted(tiles_data(game.legal_moves())),
        "scores": [game.score(colour)._asdict() for colour in game.players],
        "threats": sorted(
            [name(threat.hexagon), cell_data(threat.at), sorted(tiles_data(threat.blocks))]
            for threat in threats(game)
        ),
        "dead": sorted(cell_data(dead.at) for dead in dead_cells(game.board, game.tiles_left)),
        "winners": list(game.winners()),
    }


def test_a_game_is_recorded_and_saved_under_its_title(edit, download):
    rng, game = Random(2), Game.new()
    user = edit()
    page = user.page
    while not any(threat.blocks for threat in threats(game)):
        move = choose(rng, game.legal_moves()) if game.board else Tile(ORIGIN, "RWWBBR")
        user.lay(move)
        game = game.play(move)
    assert page.locator(".legal").count() == len({move.at for move in game.legal_moves()})
    assert page.locator(".threat").count() == len(threats(game))
    assert page.locator("#threats button").count() == sum(len(t.blocks) for t in threats(game))
    assert download(page).name.startswith("game-2")

    user.press("#open-menu")
    page.fill("#game-title", "Mamie </script> à/b")
    assert page.inner_text("h1") == page.title() == "Mamie </script> à/b"
    page.reload()
    user.step_back()
    path = download(page)
    saved = load_game(path)
    assert (path.name, saved.laid, saved.title) == (
        "mamie-script-à-b.json",
        game.laid,
        page.title(),
    )
    user.press("#last")
    user.press("#threats button")
    assert user.shown[-1] in {block for threat in threats(game) for block in threat.blocks}


def test_a_move_after_a_step_back_is_a_variation_and_nothing_goes_unasked(edit, download):
    user = edit(MIDDLE)
    page, other = user.page, another_move(MIDDLE, 6)
    user.press("#moves .move >> nth=4")
    user.lay(other)
    page.reload()
    both = [MIDDLE.laid, (*MIDDLE.laid[:5], other)]
    assert (user.lines, user.shown) == (both, both[1])
    assert page.locator(".variation .move").count() == 1
    path = download(page)
    assert (load_game(path).laid, path.name.endswith("-variation-6.json")) == (both[1], True)

    assert page.inner_text('.variation [aria-current="true"]') == "6"

    user.press("#promote")
    assert user.lines == both[::-1]
    user.step_back()
    user.press("#prune")
    assert str(len(MIDDLE.laid) - 3) in page.inner_text("#question-text")
    user.press("#question-no")
    assert user.lines == both[::-1]
    user.press("#prune")
    user.press("#question-yes")
    page.wait_for_function("() => state.line.length === 4")
    assert user.lines == [MIDDLE.laid[:4]]
    user.press("#undo")
    assert user.lines == both[::-1]


def test_a_new_visit_shows_the_file_and_offers_the_work_which_no_other_tab_can_lose(edit):
    first = edit(MIDDLE)
    first.step_back()
    first.lay(another_move(MIDDLE, len(MIDDLE.laid)))
    work = first.lines

    second = another_tab(first)
    assert second.lines == [MIDDLE.laid]
    second.press("#offer .primary")
    assert second.lines == work
    second.press("#open-menu")
    second.press("#restart")
    assert second.lines == [MIDDLE.laid]
    first.page.reload()
    assert first.lines == work
    assert first.page.is_visible("#restored")

    second.press("#open-menu")
    assert second.page.locator("#drafts li").count() == 1
    second.press("#drafts button")
    assert second.lines == work


@pytest.mark.parametrize("case", cases("game-page-0.1.0"), ids=["new", "branched", "copied"])
def test_a_game_that_the_released_page_stored_opens_whole(edit, download, case):
    """Each case is that page's local storage after some clicks, and the file that it then saved."""
    user = edit(case["opened"] and load_game(case["opened"]))
    rubbish = {"hexsolve/0123456789abcdef": "{}", "hexsolve/board/1": "[", "other": "1"}
    user.page.evaluate("items => Object.assign(localStorage, items)", case["storage"] | rubbish)
    user = another_tab(user)
    user.press("#offer .primary")
    user.page.reload()
    assert load_game(download(user.page)).to_json() == load_game(case["saved"]).to_json()


def test_without_storage_the_page_says_so_and_asks_before_dropping_work(edit):
    user = edit()
    user.page.evaluate("Storage.prototype.setItem = () => { throw new Error('full'); }; 0")
    user.lay_any()
    assert user.page.is_visible("#unsaved")
    user.press("#open-menu")
    user.press("#restart")
    user.press("#question-no")
    assert len(user.shown) == 1


def test_a_table_is_copied_in_any_order_and_keeps_its_hands_and_turn(edit, download):
    user = edit()
    page = user.page

    def copy(tile):
        user.press(f"#tray-{tile.kind}")
        for _ in range(7):
            user.press_cell(cell_data(tile.at))
            if page.evaluate("at => shownGame().board.get(at)", cell_data(tile.at)) == tile.face:
                return

    first, middle, last = Tile((0, 0), "RRWWBB"), Tile((1, 0), "WWBBRR"), Tile((2, 0), "WWWWWW")
    user.press("#tab-setup")
    page.select_option("#players", "blue,white,red")
    copy(first)
    copy(last)
    user.press("#save")
    assert say("wrong.pieces") in page.inner_text("#message")
    copy(Tile((-1, 0), "BBBBBB"))
    user.press("#erase")
    user.press_cell("-1,0")
    copy(middle)
    page.select_option("#turn", "red")

    count = page.locator("#hand-red-RBW")
    place = count.bounding_box()
    count.fill("8")
    count.press("ArrowUp")
    assert say("board.wrong.box", n=1) in page.inner_text("#setup-help")
    assert count.bounding_box() == place
    page.select_option("#players", "red,blue,white")
    plain = int(page.input_value("#hand-red-RWB")) - 1
    page.fill("#hand-red-RWB", str(plain))
    with page.expect_download() as waiting:
        page.keyboard.press("Control+s")
    saved = load_game(waiting.value.path())
    assert set(saved.board.tiles) == {first, middle, last}
    assert (saved.players, saved.to_move) == (("red", "blue", "white"), "red")
    assert saved.hand("red") == (plain, 9, 1, 0, 0)
    assert (saved.hand("white").W, saved.hand("blue").B) == (0, 1)
    assert saved.tiles_left.multicolour == BOX.multicolour - 2


def test_a_count_that_contradicts_the_record_is_neither_taken_nor_saved(edit):
    user = edit(MIDDLE)
    user.press("#first")
    user.press("#tab-setup")
    user.page.fill(f"#hand-{MIDDLE.players[0]}-RBW", "0")
    assert user.page.inner_text("#message") == say("board.wrong.hand")
    assert user.page.evaluate("canSave()") is False
    assert user.page.evaluate("state.study === DATA.study")


def test_an_uneven_deal_is_inferred_as_the_moves_come(edit, download):
    rng, game = Random(1), Game(("red", "blue"), split(("red", "blue"), (13, 11)))
    while not game.over:
        game = game.play(choose(rng, game.legal_moves()))
    start = load_game(UNCOUNTED | {"moves": [tile.to_json() for tile in game.laid[:38]]})
    assert start.start.hands == Game.new().hands
    user = edit(start)
    for tile in game.laid[38:]:
        user.lay(tile)
    assert user.shown == game.laid
    assert say("board.deal.hand", player="Red", RWB=13, RBW=11) in user.page.inner_text("#caveats")
    saved = load_game(download(user.page))
    assert (saved.start.hands, bool(saved.guessed_from)) == (game.start.hands, True)


def test_turning_acts_on_the_held_tile_and_a_slip_lays_nothing(edit):
    user = edit(size=PHONE)
    page = user.page
    user.lay_any()
    laid, held = user.shown, page.evaluate("tray.face")
    user.press("#turn-right")
    assert (user.shown, page.evaluate("tray.face")) == (laid, held[-1] + held[:-1])

    game = Game.new().play_all(laid)
    barred = next(c for c in game.board.frontier if c not in {m.at for m in game.legal_moves()})
    user.press_cell(cell_data(barred))
    assert page.inner_text("#message") == say("wrong.colour", colour="blue")
    user.press_cell("0,0")
    assert user.shown == laid

    slip, meant = game.legal_moves()[:2]
    user.lay(slip)
    user.step_back()
    user.lay(meant)
    assert user.lines == [(*laid, meant), (*laid, slip)]


def test_a_tap_that_just_misses_a_small_cell_offers_it_and_a_second_one_lays(edit):
    game = careless_game(BOX).at(36)
    user = edit(game, size=PHONE)
    cells = {cell_data(move.at) for move in game.legal_moves()}
    boxes = {cell: user.page.locator(f'[data-cell="{cell}"]').bounding_box() for cell in cells}
    cell = min(cells, key=lambda cell: boxes[cell]["x"])
    spot = boxes[cell]["x"] - 4, boxes[cell]["y"] + boxes[cell]["height"] / 2
    user.page.touchscreen.tap(*spot)
    assert (user.shown, user.in_view("#ways")) == (game.laid, True)
    user.page.touchscreen.tap(*spot)
    assert cell_data(user.shown[36].at) == cell


def test_a_finished_game_saves_unchanged_and_undo_restores_dropped_moves(edit, download):
    game = replace(list(casual_game(Random(3), 3))[-1], title="</title>&").with_scoring("points")
    user = edit(game, size={"width": 320, "height": 568})
    page = user.page
    assert page.title() == "</title>&"
    assert game.winners()[0].title() in page.inner_text("#status")
    assert page.inner_text("#score-red") == str(game.score("red").points)
    assert page.evaluate("document.querySelector('main').scrollWidth") == 320
    user.press("#tab-setup")
    page.click(f'[data-cell="{cell_data(game.laid[-1].at)}"]', button="right")
    assert user.lines == [()]
    user.press("#undo")
    assert load_game(download(page)).to_json() == game.to_json()


def test_a_review_on_a_phone_shows_the_table_with_each_remark_and_its_better_move(edit):
    game = careless_game()
    result = review(game)
    user = edit(result, lang="fr", size=PHONE)
    page = user.page
    turning = [number for numbers in result.worst.values() for number in numbers[:3]]
    assert page.locator("#turning button").count() == len(turning)
    assert len(user.shown) in turning

    same_cell = False
    user.press("summary")
    for index, move in enumerate(move for move in result.moves if move.remarks):
        user.press(f"#remarks button >> nth={index}")
        assert user.shown == game.laid[: move.number]
        for remark in move.remarks:
            assert spoken(remark.message, "fr", drawn=True) in page.text_content("#card")
        better = move.mistake.better if move.mistake else ()
        drawn = page.locator(".ghost.better").evaluate_all("all => all.map(e => e.dataset.tile)")
        assert {*drawn} <= {" ".join(tile) for tile in tiles_data(better)}
        assert bool(drawn) == bool(better) == page.is_visible("#retry")
        assert all(
            map(user.in_view, [".latest", "#card .remark", *[".ghost.better"] * bool(better)])
        )
        assert page.locator('.ghost [href="#art-block"]').count() == len(drawn)
        same_cell |= any(tile.startswith(f"{cell_data(move.tile.at)} ") for tile in drawn)
    assert same_cell

    move = next(move for move in result.moves if move.mistake)
    user.press(f"#moves .move >> nth={move.number - 1}")
    user.press("#retry")
    for tile, verdict in ((move.tile, "same"), (move.mistake.better[0], "good")):
        user.lay(tile)
        assert page.get_attribute("#verdict", "class") == verdict
    assert user.lines == [game.laid]
    user.press("#explore")
    user.press("#tab-review")
    user.press("#to-reviewed")
    assert (len(user.lines), user.shown) == (2, game.laid[: move.number])
