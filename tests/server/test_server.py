"""The routes, their guards and the worker, of a real server."""

import io
import json
import re
import signal
import socket
import sys
from contextlib import closing

import ifaddr
import pytest
import segno
from samples import ROOT
from serving import serving

from hexsolve import Game, Tile, analyze, best
from hexsolve.analysis.levels import LEVELS
from hexsolve.draw.web.board.findings import analysis_data
from hexsolve.formats.files.locking import locked
from hexsolve.formats.reading import load_game
from hexsolve.game.tiles import Supply
from hexsolve.server import answers
from hexsolve.server.network import LOOPBACK, listening, local_address, named_address
from hexsolve.server.questions import QUESTIONS, Question, read_saving
from hexsolve.server.served_file import ServedFile
from hexsolve.server.shelf import Shelf
from hexsolve.support.errors import BadRequest
from hexsolve.support.limits import MAX_ITEM_BYTES

OPENING = load_game(ROOT / "examples" / "opening.json")
FINISHED = load_game(ROOT / "examples" / "finished.json")
GAME = {"game": OPENING.to_json()}
ROUTES = [
    ("", None),
    ("status", None),
    ("nowhere", None),
    ("sessions", None),
    *((r, GAME) for r in ("save", "sessions", "open", *QUESTIONS)),
]


@pytest.fixture(scope="module")
def server():
    with serving() as running:
        yield running


def message(lines):
    [line] = lines
    return line["error"]["message"]


def test_the_first_line_is_an_address_of_this_machine_with_a_secret(server):
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[\w-]{24}/", server.address)
    response = server.send("")
    assert (response.status, response.headers["Cache-Control"]) == (200, "no-store")
    assert "connect-src 'self'" in response.read().decode()
    assert server.send("", root=server.root.rstrip("/")).headers["Location"] == server.root
    assert server.ask("status", headers={"Host": "localhost:1"}) == (200, [{"deaths": 0}])


@pytest.mark.parametrize(("route", "body"), ROUTES)
def test_every_route_needs_the_secret_and_a_local_host(server, route, body):
    wrong_roots = ["/", "/secret/", server.root[:-2] + "/", "/x" + server.root, "/%C3%A9/"]
    wrong_headers = [
        {"Host": "example.test"},
        {"Host": f"127.0.0.1.example.test:{server.port}"},
        {"Origin": "http://example.test"},
        {"Origin": "null"},
    ]
    for options in [{"root": r} for r in wrong_roots] + [{"headers": h} for h in wrong_headers]:
        status, lines = server.ask(route, body, **options)
        assert status == 403, options
        assert server.root.strip("/") not in message(lines)


@pytest.mark.parametrize(
    ("route", "body", "status", "cause"),
    [
        ("nowhere", None, 404, "no such route"),
        ("../../etc/hostname", None, 404, "no such route"),
        ("analysis", None, 405, "method not allowed"),
        ("analysis", b"", 400, "not valid JSON"),
        ("analysis", b"\xff", 400, "UTF-8"),
        ("analysis", b"[" * 500_000, 400, "nested deeper"),
        ("analysis", b" " * (2 * MAX_ITEM_BYTES), 413, "limit of 1 MB"),
        ("analysis", [], 400, "a request in braces"),
        ("analysis", {}, 400, 'needs "game"'),
        ("analysis", {"game": str(ROOT / "examples" / "opening.json")}, 400, "a game in braces"),
        ("analysis", GAME | {"at": 400}, 400, "cannot stop after move 400"),
        ("analysis", {"game": GAME["game"] | {"moves": ["pass"] * 1501}}, 400, "limit of 1500"),
        ("analysis", {"game": FINISHED.to_json()}, 400, "the game is over"),
        ("move", GAME | {"level": ["hard"]}, 400, "a level"),
        ("sessions", {"put": [{"id": "a/b"}], "drop": []}, 400, "the id of a session"),
        ("sessions", {"put": [], "drop": ["game.json"]}, 400, "the id of a session"),
        ("open", b"{", 400, "not valid JSON"),
        ("review", {"game": Game.new().to_json()}, 400, "no moves"),
        ("save", GAME | {"path": "other.json"}, 400, '"path"'),
        ("save", GAME, 422, "no file was given"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_request_is_refused_with_its_cause(server, route, body, status, cause):
    got, lines = server.ask(route, body)
    assert (got, cause in message(lines)) == (status, True), lines


def test_a_newer_request_cancels_the_search_in_the_same_worker(server):
    workers = server.workers()
    with server.send("analysis", GAME) as analysis:
        answers = (json.loads(line)["answer"] for line in analysis)
        first = next(answer["moves"][0] for answer in answers if answer["moves"])
        assert (first["exact"], 0 < first["chance"] < 1) == (False, True)
        _, (answer, end) = server.ask("move", GAME | {"level": "easy"})
        assert json.loads(analysis.readlines()[-1]) == {"end": "cancelled"}
    cell, face = answer["answer"]["tile"]
    assert Tile(tuple(map(int, cell.split(","))), face) in OPENING.legal_moves()
    assert (end, server.workers()) == ({"end": "done"}, workers)


def test_a_worker_that_dies_is_reported_and_replaced_and_ctrl_c_ends_both():
    with serving() as server:
        with server.send("analysis", GAME) as analysis:
            analysis.readline()
            server.kill_worker()
            assert json.loads(analysis.readlines()[-1]) == {"end": "died"}
        assert server.ask("status") == (200, [{"deaths": 1}])
        with server.send("analysis", GAME) as analysis:
            assert "answer" in json.loads(analysis.readline())
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(60) == 130


def test_the_file_is_written_only_on_save_with_its_notes_and_never_over_a_change(tmp_path):
    path = tmp_path / "game.json"
    moves = [tile.to_json() for tile in FINISHED.laid]
    players = [{"colour": colour} for colour in FINISHED.players]
    source = {"players": players, "author": "Mamie", "moves": [moves[0] | {"note": "bold"}]}
    path.write_text(json.dumps(source))

    def save(count, **more):
        game = {"players": players, "title": "Sunday", "moves": moves[:count]}
        return server.ask("save", {"game": game, **more})

    with serving(path) as server:
        revision = re.search(r'"revision":"(\w+)"', server.send("").read().decode())[1]
        server.ask("move", GAME | {"level": "random"})
        assert json.loads(path.read_text()) == source
        status, [saved] = save(2, revision=revision)
        kept = source | {"title": "Sunday", "moves": [*source["moves"], moves[1]]}
        assert (status, json.loads(path.read_text())) == (200, kept | {"format": "hexsolve-game/1"})

        assert save(3, revision=revision)[0] == 409
        with locked(path):
            assert "another hexsolve command" in message(save(3, **saved)[1])
        assert len(load_game(path).laid) == 2
        assert save(3, revision=revision, overwrite=True)[0] == 200
        counted = FINISHED.at(2).to_json()
        assert server.ask("save", {"game": counted, "overwrite": True})[0] == 200
        stated = json.loads(path.read_text())
        assert (stated["players"], stated["moves"][0]["note"]) == (counted["players"], "bold")
        assert server.ask("save", GAME | {"overwrite": True})[0] == 200
    assert json.loads(path.read_text()) == OPENING.to_json() | {"author": "Mamie"}
    assert list(tmp_path.iterdir()) == [path]


def test_what_cannot_be_served_is_refused_before_listening(cli, tmp_path):
    (tmp_path / "bad.json").write_text("{")
    with closing(socket.create_server(("127.0.0.1", 0))) as taken:
        for arguments, cause in [
            ([tmp_path / "bad.json"], "not valid JSON"),
            ([tmp_path], "folder"),
            ([tmp_path / "no" / "game.json"], "there is no folder"),
            (["--port", taken.getsockname()[1]], "try another --port"),
            (["--host", "kitchen"], "--host takes one address"),
        ]:
            result = cli("serve", "--no-open", *arguments)
            assert (result.exit_code, result.stdout) == (2, "")
            assert cause in result.stderr


def test_every_level_has_a_name_on_the_page():
    names = (ROOT / "web" / "src" / "board" / "view" / "words.ts").read_text(encoding="utf-8")
    assert set(LEVELS) <= set(re.findall(r'(\w+): phraseIn\("seat"', names))


def test_a_file_in_any_form_is_opened_from_its_bytes(server):
    status, [reply] = server.ask("open", b"players: white, red\n1. 0,0 RRWWBB\n")
    study = reply["study"]
    assert (status, study["lines"], study["assumed"]) == (200, [[["0,0", "RRWWBB"]]], True)


def test_sessions_outlast_the_run_and_a_damaged_one_is_skipped(tmp_path):
    with serving(home=tmp_path) as server:
        server.ask("sessions", {"put": [{"id": "1-a"}, {"id": "2-b"}, {"id": "3-c"}], "drop": []})
        server.ask("sessions", {"put": [{"id": "4-d", "ply": 7}], "drop": ["2-b", "9-z"]})
    next(tmp_path.rglob("3-c.json")).write_text("{")
    with serving(home=tmp_path) as server:
        assert server.ask("sessions") == (
            200,
            [{"sessions": [{"id": "4-d", "ply": 7}, {"id": "1-a"}]}],
        )
        assert '"latest":{"id":"4-d"' in server.send("").read().decode()


def test_a_board_takes_its_last_port_again_or_else_the_next_that_is_free(tmp_path):
    shelf = Shelf(tmp_path / "board")
    assert shelf.last_ports() == []
    with listening(LOOPBACK, [0]) as first:
        shelf.note_port(port := first.getsockname()[1])
        with listening(LOOPBACK, [*shelf.last_ports(), 0]) as second:
            assert second.getsockname()[1] != port
    with listening(LOOPBACK, [*shelf.last_ports(), 0]) as again:
        assert again.getsockname()[1] == port
    for damaged in (b"\xff", b"70000"):
        (shelf.folder / "port").write_bytes(damaged)
        assert shelf.last_ports() == []


def test_a_guess_is_saved_as_a_guess_and_a_counted_hand_is_not_dropped(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(json.dumps({"players": ["red", "blue"], "board": [OPENING.laid[0].to_json()]}))
    game = load_game(path).to_json()
    for seat, more in ((0, 2), (1, -2)):
        game["players"][seat]["hand"]["RWB"] += more
        game["players"][seat]["hand"]["RBW"] -= more
    served = ServedFile(str(path))
    served.save(read_saving(json.dumps({"game": game, "revision": served.revision}).encode()))
    assert load_game(path).to_json() == game
    assert game["hands_assumed"]


def test_a_new_game_comes_from_the_box_that_is_named():
    game = ServedFile(None, box=Supply(20, 28)).game
    assert [(hand.RWB, hand.RBW) for hand in game.hands] == [(10, 14), (10, 14)]


def test_a_stale_tab_is_told_what_to_do_and_not_the_secret(server):
    response = server.send("", root="/earlier/", headers={"Accept": "text/html"})
    page = response.read().decode()
    assert (response.status, "Open the whole address" in page) == (403, True)
    assert server.root.strip("/") not in page


def adapters(monkeypatch, **addresses):
    found = [
        ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
        for name, address in addresses.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


def test_sharing_takes_the_address_of_the_local_network_from_the_interfaces(monkeypatch):
    """Nothing listens or connects here."""
    monkeypatch.setattr(socket, "socket", None)
    others = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "tun0": "10.8.0.2", "eth1": "203.0.113.5"}
    adapters(monkeypatch, **others, eth0="10.0.0.7", wlan0="192.168.1.20")
    assert str(local_address()) == "192.168.1.20"
    adapters(monkeypatch, **others, eth0="10.0.0.7")
    assert str(local_address()) == "10.0.0.7"
    adapters(monkeypatch, **others)
    with pytest.raises(BadRequest, match="no local network"):
        local_address()
    for every_address in ("0.0.0.0", "::"):
        with pytest.raises(BadRequest, match="one address"):
            named_address(every_address)


def test_share_listens_on_that_address_and_says_who_can_reach_it(cli, monkeypatch):
    """The server is a stand-in, so nothing listens."""

    def announcing(file, settings, announce):
        announce(f"http://{settings.address}:8648/secret/")

    adapters(monkeypatch, wlan0="192.168.1.20")
    monkeypatch.setattr("hexsolve.server.serve.serve", announcing)
    shared, private = cli("serve", "--no-open", "--share"), cli("serve", "--no-open")
    assert shared.stdout == "http://192.168.1.20:8648/secret/\n"
    assert "Anyone there who has the code" in " ".join(shared.stderr.split())
    drawn = io.StringIO()
    segno.make_qr(shared.stdout.strip()).terminal(drawn, compact=True, border=2)
    assert drawn.getvalue().strip() in shared.stderr
    assert (private.stdout, "█" in private.stderr) == ("http://127.0.0.1:8648/secret/\n", False)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has this loopback address")
def test_a_named_address_keeps_every_guard():
    with serving("--host", "127.0.0.2") as server:
        assert server.address.startswith("http://127.0.0.2:")
        assert server.ask("status") == (200, [{"deaths": 0}])
        for options in [
            {"root": "/secret/"},
            {"headers": {"Host": "example.test"}},
            {"headers": {"Origin": "http://example.test"}},
        ]:
            assert server.ask("status", **options)[0] == 403
    assert "Only this computer" in server.said


@pytest.mark.parametrize("name", ["middle", "three-players"])
def test_an_analysis_says_what_the_terminal_does(monkeypatch, name):
    monkeypatch.setattr(answers, "ANALYSIS_SECONDS", 0)
    game, sent = load_game(ROOT / "examples" / f"{name}.json"), []
    answers.Adviser(1).analysis(Question(game), sent.append)
    assert sent[-1] == analysis_data(analyze(game))


def test_an_analysis_keeps_its_other_parts_while_the_moves_firm_up(monkeypatch):
    monkeypatch.setattr(answers, "ANALYSIS_SECONDS", 600)
    monkeypatch.setattr("hexsolve.analysis.analyze.ENDGAME_TILES", {2: 0})
    game, sent = FINISHED.at(len(FINISHED.laid) - 12), []
    answers.Adviser(1).analysis(Question(game), sent.append)
    move, proved = sent[-1]["moves"][0], best(game)
    assert (move["exact"], move["lead"]) == (True, proved.value.lead)
    assert move["why"]["better"][0] == move["tile"]
    assert set(sent[-1]["players"]["red"]) == {"result", "max", "ceiling"}
