import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from hexsolve.analysis.greedy import casual_game, casual_position, deal
from hexsolve.analysis.review import review
from hexsolve.draw.style import Style
from hexsolve.draw.web.assembly import cell_data, record_data, tiles_data
from hexsolve.formats.reading import load_game
from hexsolve.game.hexes import ORIGIN, distance
from hexsolve.game.rules import PASS, Game
from hexsolve.game.threats import threats
from hexsolve.game.tiles import BOX, Supply, Tile, is_solid
from hexsolve.publish.render import render
from hexsolve.support.chance import choose, shuffled

say = Style().say


@pytest.fixture
def edit(visit, tmp_path):
    def open_game(value, lang="en", **options):
        render(value, tmp_path / "game.html", lang=lang)
        return visit(tmp_path / "game.html", **options)

    return open_game


def click_in(page, tile):
    """Lay the tile, and press it until it lies the right way."""
    cell = page.locator(f'[data-cell="{cell_data(tile.at)}"]')
    page.click(f"#tray-{tile.kind}")
    for _ in range(13):
        cell.click()
        if page.evaluate("cell => games[at].board.get(cell)", cell_data(tile.at)) == tile.face:
            return
    raise AssertionError(f"{tile} cannot be laid")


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
    page = edit(Game.new())
    seen = set()
    for game in games:
        found = page.evaluate(
            """record => JSON.stringify(positions(record).map(game => {
              const seat = seatToMove(game), over = seat === undefined;
              return {
                mover: game.players[seat] ?? null,
                moves: over ? [] : movesOf(game, seat).sort(),
                scores: game.players.map(colour => score(game.board, colour)),
                threats: threats(game).map(t => [hexagonName(t), t.at, t.blocks.sort()]).sort(),
                winners: over ? winners(game) : [],
              };
            }))""",
            record_data(game),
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
        "winners": list(game.winners()),
    }


def test_a_game_is_recorded_by_clicking_and_analyzed(edit, download, cli):
    rng, game = Random(2), Game.new()
    page = edit(game)
    while not any(threat.blocks for threat in threats(game)):
        move = choose(rng, game.legal_moves())
        click_in(page, move)
        game = game.play(move)
    assert page.locator(".legal").count() == len({move.at for move in game.legal_moves()})
    assert page.locator(".threat").count() == len(threats(game))
    assert page.locator("#threats button").count() == sum(len(t.blocks) for t in threats(game))
    page.fill("#game-title", "Mamie </script>")
    page.reload()
    page.click("#back")
    assert page.inner_text("#step") == f"Move {len(game.laid) - 1} of {len(game.laid)}"
    path = download(page)
    saved = load_game(path)
    assert (saved, saved.laid, saved.title) == (game, game.laid, "Mamie </script>")
    report = json.loads(cli("analyze", path, "--only", "blocks", "--json").stdout)
    assert report["threats"] == [threat.to_json() for threat in threats(game)]
    page.click("#last")
    page.locator("#threats button").first.click()
    assert load_game(download(page)).laid[-1] in {b for t in threats(game) for b in t.blocks}


def test_a_table_is_copied_in_any_order_with_erasing_and_hands(edit, download):
    first, middle, last = Tile((0, 0), "RRWWBB"), Tile((1, 0), "WWBBRR"), Tile((2, 0), "WWWWWW")
    page = edit(Game.new())
    page.check("#mode-setup")
    page.select_option("#players", "blue,white,red")
    click_in(page, first)
    click_in(page, last)
    page.click("#save")
    assert say("wrong.pieces") in page.inner_text("#message")
    click_in(page, Tile((-1, 0), "BBBBBB"))
    page.click("#take-back")
    click_in(page, middle)
    page.fill("#hand-red-RBW", "9")
    page.keyboard.press("Tab")
    page.get_by_text(say("wrong.box", n=1)).wait_for()
    page.fill("#hand-red-RWB", "7")
    page.keyboard.press("Tab")
    page.get_by_text(say("help.setup")).wait_for()
    page.select_option("#turn", index=2)
    saved = load_game(download(page))
    assert set(saved.board.tiles) == {first, middle, last}
    assert (saved.players, saved.to_move) == (("blue", "white", "red"), "red")
    assert saved.hand("red") == (7, 9, 1, 0, 0)
    assert (saved.hand("white").W, saved.hand("blue").B) == (0, 1)
    assert saved.tiles_left.multicolour == BOX.multicolour - 2


def test_a_finished_game_saves_unchanged_and_undo_restores_dropped_moves(edit, download):
    game = replace(list(casual_game(Random(3), 3))[-1], title="</title>&")
    page = edit(game, width=320, height=640)
    assert page.title() == "</title>&"
    assert game.winners()[0].title() in page.inner_text("#status")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.check("#mode-setup")
    page.click(f'[data-cell="{cell_data(game.laid[-1].at)}"]', button="right")
    assert page.evaluate("timeline.now.moves") == []
    page.click("#undo")
    assert load_game(download(page)).to_json() == game.to_json()


def test_the_review_page_shows_each_remark_and_the_lead(edit):
    rng = Random(4)
    game = casual_position(rng, 9).position()
    while not game.over:
        game = game.play(choose(rng, game.legal_moves()))
    result = review(game)
    remarked = [move for move in result.moves if move.remarks]
    page = edit(result, lang="fr")
    assert page.locator("#remarks button").count() == len(remarked) > 0
    colour = game.players[0]
    assert page.evaluate("LEADS")[colour][1:] == [move.lead[colour] for move in result.moves]
    assert page.locator("#plot .lead").count() == 1
    page.locator("#remarks button").first.click()
    assert page.inner_text("#step") == f"Coup {remarked[0].number} sur {len(game.laid)}"
    assert page.locator("#message .remark").count() >= len(remarked[0].remarks)
    page.keyboard.press("Home")
    assert page.inner_text("#message") == Style("fr").say("review.start")


def test_a_swapped_tile_is_announced_and_the_title_survives_undo(edit):
    page = edit(load_game(Path(__file__).parents[3] / "examples" / "middle.json"))
    page.click("#tray-RBW")
    page.click('[data-cell="1,0"]')
    assert page.inner_text("#message") == say("help.swapped", tile=say("tile.RWB"))
    page.fill("#game-title", "Sunday")
    page.click("#undo")
    page.focus("#game-title")
    with page.expect_download() as waiting:
        page.keyboard.press("Control+s")
    saved = json.loads(Path(waiting.value.path()).read_text(encoding="utf-8"))
    assert (saved["title"], len(saved["moves"])) == ("Sunday", 18)
