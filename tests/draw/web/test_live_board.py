"""The board with a real server and engine behind it."""

import json
from contextlib import ExitStack
from random import Random

import pytest
from boarding import DESKTOP, PHONE, Finger, Mouse, careless_game
from samples import ROOT
from serving import serving

from hexsolve import analyze, best, save
from hexsolve.analysis.greedy import casual_game
from hexsolve.analysis.retries import retry_verdicts
from hexsolve.analysis.review import review
from hexsolve.draw.web.assembly import cell_data
from hexsolve.formats.reading import load_game
from hexsolve.support.chance import choose

MY_TURN = "#result, #hint[aria-disabled=false]"
SIZES = [
    *((320, 480), (360, 640), (390, 664), (667, 375), (768, 1024), (800, 600)),
    *((950, 650), (1024, 768), (1280, 760), (1366, 570), (1920, 1080)),
]


class Home:
    """One user's browser and folder, in which servers come and go."""

    def __init__(self, browser, folder, stack):
        self.browser, self.folder, self.stack = browser, folder, stack
        self.running, self.faults = stack.enter_context(ExitStack()), []

    def serve(self, *arguments, **options):
        """Each run takes another port, unless the options say otherwise."""
        self.running.close()
        self.server = self.running.enter_context(serving(*arguments, home=self.folder, **options))

    def sit(self, *arguments, way=Mouse, size=DESKTOP):
        self.serve(*arguments)
        options = {"viewport": size, "has_touch": way is Finger, "reduced_motion": "reduce"}
        self.context = self.stack.enter_context(self.browser.new_context(**options))
        return self.new_tab(way)

    def new_tab(self, way=Mouse):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.faults.append(error))
        page.goto(self.server.address)
        return way(page)

    def restart(self, user, *arguments):
        user.page.wait_for_function("() => !localStorage.length")  # the server has it all
        self.serve(*arguments)
        user.page.goto(self.server.address)


@pytest.fixture
def home(browser, tmp_path):
    with ExitStack() as stack:
        yield (home := Home(browser, tmp_path / "home", stack))
    assert home.faults == []


@pytest.mark.parametrize(
    ("browser", "way", "size"),
    [("chromium", Finger, PHONE), ("firefox", Mouse, DESKTOP)],
    indirect=["browser"],
)
def test_a_game_is_played_saved_resumed_finished_and_reviewed(home, tmp_path, way, size):
    path = tmp_path / "game.json"
    user = home.sit(path, "--box", "3,4", way=way, size=size)
    user.page.select_option("#seat-blue", "beginner")
    user.page.focus("#seat-blue")
    user.page.keyboard.press("h")
    user.page.wait_for_selector("#guidance .reason")
    user.press_cell(user.page.get_attribute(".mark.best", "data-at"))
    user.page.wait_for_selector(MY_TURN)
    user.press("#save")
    user.page.wait_for_selector("#message :text('Saved in')")
    assert (set(load_game(path).laid), load_game(path).box[:2]) == (user.table, (3, 4))

    home.restart(user, path)
    seats = [user.page.input_value(f"#seat-{colour}") for colour in ("red", "blue")]
    assert seats == ["person", "beginner"]
    while user.page.wait_for_selector(MY_TURN).get_attribute("id") != "result":
        user.lay_any()
    user.press("#to-review")
    user.page.wait_for_selector("#graph")
    user.page.reload()
    assert user.page.is_visible("#graph")
    user.press("#tab-play")
    user.press("#rematch")
    user.page.wait_for_selector(MY_TURN)
    assert (len(user.table), user.session["study"]["start"]["players"]) == (1, ["blue", "red"])


def test_people_in_every_seat_are_asked_about_the_deal_and_new_games_keep_their_levels(home):
    user = home.sit()
    user.press("#play-new")
    user.page.select_option("#new-blue", "easy")
    user.page.select_option("#new-players", "blue,white,red")
    user.page.fill("#new-box-RWB", "21")
    user.press("#new-start")
    assert (user.session["seats"]["blue"], user.session["study"]["box"]["RWB"]) == ("easy", 21)
    user.page.wait_for_selector(MY_TURN)
    assert user.page.locator(".latest").count() == 2

    user.page.select_option("#seat-blue", "person")
    user.page.select_option("#seat-white", "person")
    user.answer("At a real table")
    assert (user.session["study"]["assumed"], user.session["dealt"]) == (True, False)


def test_analyse_shows_what_the_commands_say(home, tmp_path):
    game = careless_game().at(4)
    save(game, tmp_path / "game.json")
    user = home.sit(tmp_path / "game.json")
    user.page.wait_for_selector("#best[aria-busy=false]")
    proved, analysis = best(game, all_moves=True), analyze(game)
    assert f"Proved {proved.outcome}" in user.page.inner_text("#best .advice")
    rows = [row.locator("td").all_inner_texts() for row in user.page.locator("#prospects tr").all()]
    assert rows[1:] == [
        [analysis.results[colour].result for colour in game.players],
        [str(analysis.max_hexagons[colour].low) for colour in game.players],
        [str(analysis.ceiling[colour].low) for colour in game.players],
    ]
    other = analysis.reasons[analysis.promising[0].tile].played[0]
    assert user.page.get_attribute(".other-move use", "href") == f"#art-{other.face}"
    user.press("#prospects tr:nth-child(3) button")
    end = game.play_all(sorted(user.table - set(game.laid), key=numbered(user)))
    assert end.board.count("red") == analysis.max_hexagons["red"].low
    user.press("#end-preview")
    user.press_cell(user.page.get_attribute(".mark.best", "data-at"))
    [laid] = user.table - set(game.laid)
    assert laid in {move.tile for move in proved.moves if move.value == proved.value}


def numbered(user):
    return lambda tile: int(user.page.text_content(f'.numbered[data-at="{cell_data(tile.at)}"]'))


def test_trouble_with_the_engine_the_file_or_the_server_is_told_and_loses_nothing(home, tmp_path):
    path = tmp_path / "game.json"
    save(load_game(ROOT / "examples" / "opening.json"), path)
    user = home.sit(path)
    user.page.wait_for_selector(".mark.best")
    home.server.kill_worker()
    user.page.wait_for_selector("#trouble :text('engine stopped')")
    user.lay_any()

    path.write_text(json.dumps({"players": ["white", "red"]}))
    user.press("#save")
    user.answer("Cancel")
    assert load_game(path).players == ("white", "red")
    home.running.close()
    user.page.wait_for_selector("#trouble :text('server has stopped')")
    user.lay_any()
    with user.page.expect_download() as waiting:
        user.press("#trouble button")
    assert set(load_game(waiting.value.path()).laid) == (table := user.table)
    save(load_game(ROOT / "examples" / "opening.json"), path)
    home.serve(path, any_port=False)
    user.page.goto(home.server.address)
    assert user.table == table


def test_a_random_walk_loses_no_work_and_agrees_with_hexsolve(home, tmp_path):
    path, rng = tmp_path / "game.json", Random(3)
    save(load_game(ROOT / "examples" / "opening.json"), path)
    user = home.sit(path, way=Finger)
    user.press("#show-engine")

    def any_cell():
        return f'[data-cell="{cell_data(choose(rng, sorted(user.shaded)))}"]'

    def tap():
        user.page.keyboard.press("Escape")
        user.press(any_cell())

    def drag():
        user.page.keyboard.press("Escape")
        user.page.drag_and_drop(f"#tray-{choose(rng, ['RWB', 'RBW'])}", any_cell())

    def keys():
        for _ in range(3):
            user.page.keyboard.press(choose(rng, [*"c12rppnzy", "ArrowUp", "End", "Escape"]))

    def lay():
        user.page.keyboard.press("Escape")
        user.lay_any()

    def branch():
        for _ in range(2):
            user.page.keyboard.press("p")
        lay()

    visits = [
        lambda: user.page.reload(),
        lambda: home.restart(user, path),
        lambda: setattr(user, "page", home.new_tab().page),
    ]
    for number in range(3):
        for _ in range(12):
            choose(rng, [tap, drag, keys, lay, branch])()
        user.page.wait_for_function("() => !localStorage.length")
        table, record = user.table, user.page.inner_html("#moves")
        visits[number]()
        assert (user.table, user.page.inner_html("#moves")) == (table, record)

        user.page.keyboard.press("End")
        user.press("#open-menu")
        with user.page.expect_download() as waiting:
            user.press("#download")
        game = load_game(waiting.value.path())
        scores = [int(user.page.inner_text(f"#score-{colour} b")) for colour in game.players]
        assert (user.table, scores) == (set(game.laid), list(map(game.board.count, game.players)))
        assert user.shaded == {move.at for move in game.legal_moves()}
    assert len(user.session["study"]["lines"]) > 1


@pytest.mark.parametrize(("players", "lang"), [(3, "fr"), (2, "en")])
def test_at_every_size_the_table_is_usable_and_nothing_needed_is_hidden(
    home, tmp_path, players, lang
):
    *_, game = casual_game(Random(2), players)
    late = game.at(len(game.laid) - 12).position().play_all(game.laid[-12:-6])
    save(late, tmp_path / "late.json")
    user = home.sit(tmp_path / "late.json", "--lang", lang)
    always = ["#masthead button", "#status span", "#tabs button"]
    playing = [*always, ".seat", ".seat .score", "#tray button", "#turn-right", "#art .legal"]
    reviewing = [*always, "#retry", "#card .reason", ".close-up", "#table .mistake"]
    needed_after = [
        ("#tab-play", [*playing, ".seat select", ".seat .hand", "#take-back", "#hint"]),
        ("#hint", [*always, "#take-back", "#table .mark.best", "#guidance .reason"]),
        ("#tab-analysis", [*playing, "#back", "#forward"]),
        ("#tab-setup", [*always, "#tray button", "#erase"]),
        ("#tab-review", reviewing),
        ("#retry", [*always, "#tray button", "#end-retry", "#reveal", "#attempt"]),
    ]
    faults = []
    for button, selectors in needed_after:
        user.press(button)
        user.page.wait_for_selector(selectors[-1], timeout=120_000)
        for width, height in SIZES:
            user.page.set_viewport_size({"width": width, "height": height})
            user.page.evaluate(
                "async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame) }"
            )
            stage = user.page.locator("#stage").bounding_box()
            if stage["height"] < 0.28 * height or stage["width"] < 0.5 * width:
                faults.append((button, width, height, stage))
            if hidden := user.hidden(*selectors):
                faults.append((button, width, height, hidden))
    assert not faults, "\n".join(map(str, faults))


def test_the_server_judges_a_try_by_the_review(home, tmp_path):
    game = careless_game()
    found = review(game)
    number = found.turning_points[0]
    save(game, tmp_path / "game.json")
    user = home.sit(tmp_path / "game.json")
    user.press("#tab-review")
    user.press("#retry")
    judged = {verdict: tile for tile, verdict in retry_verdicts(found)[number].items()}
    user.lay(judged["good"])
    user.page.wait_for_selector("#attempt.good")
    user.press("#explore")
    assert user.table == {*game.laid[: number - 1], judged["good"]}
