"""The puzzle page in real browsers. Its rules and its state are tested in `web/test/`."""

import csv
import json
import re
from dataclasses import replace

import pytest
from files import frozen
from puzzling import (
    BEST,
    BLOCK,
    BY_COLOURS,
    COMPLETE,
    DUEL,
    FILL,
    PACK,
    PHONE,
    TWINS,
    arrive,
    cell,
    drag,
    go_to,
    hand_in,
    held,
    hold,
    is_solved,
    laid,
    lay,
    middle,
    read,
    solve,
    submit,
)

from hexsolve import check, load, render, save
from hexsolve.draw.web.puzzle.keys import puzzle_key
from hexsolve.game.answers import pack_key
from hexsolve.game.puzzles import Pack
from hexsolve.game.tiles import Tile, turned

HOSTILE = "</script><b>&\"<!-- $data {name} '"
in_firefox_too = pytest.mark.parametrize("browser", ["chromium", "firefox"], indirect=True)


@pytest.fixture(scope="module")
def practice(tmp_path_factory):
    path = tmp_path_factory.mktemp("pages") / "practice.html"
    render(PACK, path)
    return path


@pytest.fixture
def phone(visit, practice):
    return visit(practice, *PHONE, has_touch=True)


def touch(page):
    """Return a function that sets where the fingers are. Only Chromium's driver can."""
    session = page.context.new_cdp_session(page)

    def send(change, **fingers):
        points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(fingers.values())]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{change}", "touchPoints": points})

    return send


@in_firefox_too
def test_three_pupils_on_one_tablet_are_marked_from_a_form(visit, practice, cli, tmp_path):
    page = visit(practice, 768, 1024)
    solve(page, COMPLETE)
    solve(page, BLOCK)
    codes = [hand_in(page, "Zoé")]
    arrive(page, "Bob")
    assert (laid(page), page.inner_text("#number")) == (set(), "1")
    go_to(page, BLOCK)
    page.keyboard.type("hhh")
    cell(page, BLOCK.solution[0].at).click()
    codes.append(hand_in(page))
    arrive(page, "=Ann")
    go_to(page, DUEL)
    lay(page, next(move for move in DUEL.game.legal_moves() if move not in DUEL.solution))
    solve(page, TWINS)
    codes.append(hand_in(page))

    with (tmp_path / "form.csv").open("w", encoding="utf-8-sig", newline="") as form:
        sent = [codes[0], re.sub("(.{23})", "\\1\n", codes[1]), f"Here it is, {codes[2].lower()}!"]
        rows = [[f"2026/03/14 9:3{n}", code] for n, code in enumerate(sent)]
        csv.writer(form).writerows([["Timestamp", "Your code"], *rows])
    save(PACK, tmp_path / "pack.json")
    marking = ("verify", tmp_path / "pack.json", tmp_path / "form.csv")
    marks = json.loads(cli(*marking, "--json", "--csv", tmp_path / "marks.csv").stdout)
    totals = {p["name"]: (p["right"], p["wrong"]) for p in marks["pupils"]}
    assert totals == {"Zoé": (2, 0), "Bob": (1, 0), "=Ann": (1, 1)}
    assert [p["name"] for p in marks["pupils"] if p["hinted"]] == ["Bob"]
    sheet = (tmp_path / "marks.csv").read_text(encoding="utf-8-sig")
    assert {row[0] for row in csv.reader(sheet.splitlines())} >= {"Zoé", "Bob", "'=Ann"}


@in_firefox_too
def test_a_file_holds_two_tabs_work_and_a_code_restores_it(visit, practice, download):
    page = visit(practice)
    other = page.context.new_page()
    other.goto(page.url)
    solve(other, COMPLETE)
    page.bring_to_front()
    page.wait_for_selector("main.solved")
    solve(page, BLOCK)
    go_to(page, FILL)
    lay(page, FILL.solution[0])
    code = hand_in(page, " Zoé  d’Arc/../=1 ")
    page.keyboard.press("Control+s")
    path = download(page)
    answers = load(path)
    assert (path.name, answers.name) == ("answers-Zoé-d-Arc-1.json", "Zoé d’Arc/../=1")
    assert replace(answers, saved=None) == replace(read(code), saved=None)
    assert (answers.pack, [each.id for each in answers]) == (pack_key(PACK), ["s2", "s12"])

    page = visit(practice)
    page.click("#pupil")
    page.click("#restore")
    submit(page, code[:-1])
    assert "mistyped" in page.inner_text(".fault")
    submit(page, f"Zoé\n{code}")
    listed = page.locator("#choices button").evaluate_all("all => all.map(e => e.className)")
    assert listed[:4] == ["solved", "started", "solved", ""]
    assert (laid(page), page.inner_text("#pupil")) == ({FILL.solution[0]}, answers.name)


@in_firefox_too
def test_tiles_are_laid_turned_and_dragged_and_each_verdict_shows_at_once(visit, practice):
    page = visit(practice)
    tile, other = COMPLETE.solution
    lay(page, Tile(tile.at, turned(tile.face, 5)))
    assert page.locator(".clash").count() > 0 and page.is_visible(".speech.bad")
    page.click("#turn-right")
    assert laid(page) == {tile}
    assert (page.locator(".fresh").count(), page.inner_text("#goal")) == (1, "1/2")
    drag(page, middle(cell(page, tile.at)), middle(page.locator("#task")))
    assert (laid(page), held(page)) == (set(), tile.face)
    page.click("#undo")
    page.reload()
    hold(page, other)
    drag(page, middle(page.locator("#tray .held")), middle(cell(page, other.at)))
    assert is_solved(page) and page.locator(".confetti").count() == 1
    go_to(page, DUEL)
    verdicts = {move: check(DUEL, [move]) for move in DUEL.game.legal_moves()}
    lay(page, next(m for m, said in verdicts.items() if not said and said.problems[0].tiles))
    assert page.locator(".reply").count() == 1
    page.click("#all")
    assert page.get_attribute("#choices .wrong", "aria-label").startswith("4, ")


@in_firefox_too
def test_the_keyboard_alone_plays_and_the_focus_is_never_lost(visit, practice):
    page = visit(practice)
    keys = page.keyboard
    keys.press("ArrowLeft")
    order = page.locator("[data-cell]").evaluate_all("all => all.map(e => e.dataset.cell)")
    for tile in COMPLETE.solution:
        here = order.index(page.get_attribute(":focus", "data-cell"))
        steps = order.index("{},{}".format(*tile.at)) - here
        for _ in range(abs(steps)):
            keys.press("ArrowRight" if steps > 0 else "ArrowLeft")
        hold(page, tile)
        keys.press("Enter")
    assert is_solved(page)
    page.focus("#onward")
    keys.press("Enter")
    assert page.locator("[data-cell]:focus").count() == 1
    page.focus("#zoom-in")
    keys.type("++++++")
    assert page.get_attribute("#zoom-in:focus", "aria-disabled") == "true"
    keys.type("hhh")
    page.click('[data-cell][tabindex="0"]')
    keys.type("hh")
    page.focus("#step-on")
    keys.press("h")
    assert page.locator("[data-cell]:focus").count() == 1
    buttons = page.get_by_role("button")
    assert buttons.count() == page.get_by_role("button", name=re.compile(r"\w")).count() > 15


def test_a_second_tap_turns_a_tile_and_a_second_finger_does_nothing(phone):
    start, end = (middle(cell(phone, tile.at)) for tile in COMPLETE.solution)
    face = held(phone)
    phone.touchscreen.tap(*start)
    phone.touchscreen.tap(*start)
    assert laid(phone) == {Tile(COMPLETE.solution[0].at, turned(face, 1))}
    fingers, tray = touch(phone), middle(phone.locator("#tray button"))
    for ending in ({}, {"b": tray}):
        fingers("Start", a=start)
        fingers("Move", a=end)
        phone.wait_for_selector(".dragged")
        if ending:
            fingers("Start", a=end, **ending)
        fingers("End")
        phone.wait_for_selector(".dragged", state="detached")
        assert [middle(cell(phone, at)) for at, _ in laid(phone)] == [end]
        start, end = end, start


def test_a_tap_on_a_tiny_cell_zooms_in_on_it_and_the_next_lays_the_tile(phone):
    go_to(phone, DUEL)
    target = cell(phone, min(DUEL.board.frontier, key=lambda at: abs(at[0]) + abs(at[1])))
    spot = middle(target)
    phone.touchscreen.tap(*spot)
    assert (laid(phone), target.bounding_box()["width"] > 36) == (set(), True)
    assert middle(target)[0] == pytest.approx(spot[0], abs=2)
    phone.touchscreen.tap(*middle(target))
    assert len(laid(phone)) == 1


def test_a_name_is_asked_for_in_view_and_never_takes_anothers_work(phone):
    phone.on("download", lambda _: pytest.fail("something was downloaded"))
    lay(phone, *COMPLETE.solution)
    phone.get_by_text("Hand in").tap()
    assert phone.locator("#field:focus").bounding_box()["y"] < PHONE[1] / 3
    phone.tap("dialog .close")
    zoe = read(hand_in(phone, "Zoé"))
    phone.tap("#hand-in")
    assert phone.locator("#field").count() == 0
    phone.tap("#not-me")
    phone.tap("#new-pupil")
    submit(phone, "ZOÉ")
    assert "has that name" in phone.inner_text(".fault")
    submit(phone, "Zoé B")
    assert laid(phone) == set()
    phone.tap("#pupil")
    phone.tap("#erase")
    phone.tap("#question button:text('Zoé B')")
    phone.tap("#register button")
    phone.tap("#hand-in")
    phone.tap("#copy")
    phone.tap("#not-me")
    phone.tap("#restore")
    phone.keyboard.press("Control+v")
    assert read(phone.input_value("#field")).answers == zoe.answers


def test_a_pack_ends_with_a_result_and_can_be_played_again(visit, tmp_path):
    pack = Pack([BY_COLOURS, BEST])
    render(pack, tmp_path / "two.html", lang="fr")
    page = visit(tmp_path / "two.html")
    solve(page, BY_COLOURS, pack)
    assert page.locator("#goal .met").all_inner_texts() == ["1/1", "2/2"]
    page.click("#onward")
    page.click("#hint")
    lay(page, *BEST.solution)
    points = DUEL.game.play(DUEL.solution[0]).score("red").points
    assert page.get_attribute("#score-red", "aria-label") == f"{points} points"
    page.click("#onward")
    assert re.search(r"les 2 défis.*indice.: 1 sur 2", page.inner_text("#result"), re.S)
    page.click("#play-again")
    assert (laid(page), len(read(hand_in(page, "Zoé")))) == (set(), 2)


def test_answers_to_an_earlier_edition_are_announced_and_can_be_saved(visit, download, tmp_path):
    render(Pack([BY_COLOURS, BEST], retired=PACK.puzzles[:5]), tmp_path / "new.html")
    page = visit(tmp_path / "new.html")
    stored = frozen("puzzle-page-1.json")["storage"]
    page.evaluate("stored => { Object.assign(localStorage, stored); }", stored)
    page.reload()
    assert "3 puzzles" in page.inner_text("#earlier")
    page.click("#save-earlier")
    submit(page, "Zoé")
    answers = load(download(page))
    assert [check(PACK.find(each.id), each.tiles).ok for each in answers] == [True] * 3
    page.click("dialog .close")
    page.reload()
    page.click("#all")
    assert (page.is_visible("#earlier"), page.is_visible("#show-earlier")) == (False, True)


@pytest.mark.parametrize("name", ["starter", "complete", "fill", "block", "duel"])
def test_a_shipped_pack_knows_where_its_earlier_editions_stored_their_work(name):
    pack = load(name)
    known = set(map(puzzle_key, (*pack, *pack.retired)))
    for edition in ("0.1", "0.2"):
        assert known.issuperset(map(puzzle_key, load(f"{name}-{edition}")))


def test_a_hint_points_at_what_is_drawn_and_needs_no_code(tmp_path):
    render(load("starter"), tmp_path / "starter.html")
    html = (tmp_path / "starter.html").read_text(encoding="utf-8")
    [data] = re.findall('id="data">(.*?)</script>', html)
    drawn = {
        "shaded": "shade-|rim-",
        "dashed": "outline-",
        "cell 1": "number-1",
        " A[ ,.]": "tag-A",
    }
    drawings = set(re.findall('id="art-([^"]*)"', html))
    for puzzle in json.loads(data)["puzzles"]:
        for frame in [*puzzle["steps"], *(lesson["look"] for lesson in puzzle["lessons"])]:
            text, signs = frame["text"], [name for name, *_ in frame["under"] + frame["over"]]
            assert drawings.issuperset(signs) and not re.search(r"\d,-?\d|[RWB]{3}", text), text
            for words, sign in drawn.items():
                is_marked = words == "dashed" and puzzle.get("marks")
                if re.search(f"[^.:]{words}", text) and not is_marked:
                    assert any(re.match(sign, name) for name in signs), text


def test_a_test_holds_and_shows_nothing_of_the_answers(visit, tmp_path):
    def source(pack, name):
        render(pack, tmp_path / name, test=True)
        return (tmp_path / name).read_text(encoding="utf-8")

    html = source(PACK, "test.html")
    assert html == source(replace(PACK, puzzles=[replace(p, note=None) for p in PACK]), "bare.html")
    [data] = re.findall('id="data">(.*?)</script>', html)
    for puzzle, given in zip(PACK, json.loads(data)["puzzles"], strict=True):
        assert len(re.findall("[RWB]{6}", json.dumps(given))) == len(puzzle.board)
    page = visit(tmp_path / "test.html")
    tile, other = COMPLETE.solution
    lay(page, other, Tile(tile.at, turned(tile.face, 5)))
    shown = 'main => main.outerHTML.replace(/[RWB]{6}|aria-label="[^"]*"/g, \'\')'
    wrong = page.eval_on_selector("main", shown)
    page.click("#turn-right")
    assert (laid(page), page.eval_on_selector("main", shown)) == ({tile, other}, wrong)
    assert read(hand_in(page, "Zoé")).answers[0].tiles == (other, tile)


def test_users_text_stays_text_on_a_page_without_hints(visit, tmp_path):
    puzzle = replace(COMPLETE, id=HOSTILE, title=HOSTILE, note=HOSTILE, solution=None)
    render(Pack([puzzle], HOSTILE), tmp_path / "pack.html", hints=False)
    page = visit(tmp_path / "pack.html")
    shown = [page.inner_text(part) for part in ("h1", "#name", "#puzzle-id", "#message")]
    assert [page.title(), *(text.splitlines()[0] for text in shown)] == [HOSTILE] * 5
    assert not page.is_visible("#hint")
    lay(page, *COMPLETE.solution)
    answers = read(hand_in(page, HOSTILE))
    assert [answers.answers[0].id, answers.name, page.inner_text("#pupil")] == [HOSTILE] * 3


def test_a_browser_that_refuses_storage_is_warned_of_and_still_plays(phone):
    refusal = "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })"
    phone.add_init_script(refusal)
    phone.reload()
    assert phone.locator("#unsaved").bounding_box()["y"] == 0
    assert "does not keep" in phone.inner_text("#unsaved")
    assert middle(phone.locator("#hint"))[1] < PHONE[1]
    lay(phone, *COMPLETE.solution)
    assert len(read(hand_in(phone, "Zoé"))) == 1


def test_a_browser_that_is_too_old_says_so(phone):
    assert phone.locator("#too-old").count() == 0
    phone.add_init_script("delete window.HTMLDialogElement")
    phone.reload()
    assert "cannot run here" in phone.inner_text("body")


def test_the_systems_theme_and_wish_for_stillness_are_followed(phone):
    def style(selector, name):
        return phone.eval_on_selector(selector, f"e => getComputedStyle(e).{name}")

    lay(phone, *COMPLETE.solution)
    assert phone.evaluate("document.getAnimations().length") == 0
    light = style("body", "backgroundColor")
    phone.emulate_media(color_scheme="dark", reduced_motion="no-preference")
    assert style("body", "backgroundColor") != light
    assert style(".confetti i", "animationName") == "fall"
    phone.emulate_media(forced_colors="active")
    assert style("#number", "color") != style("#number", "backgroundColor")
    assert style("#onward", "outlineStyle") == "solid"
