import json
import webbrowser

import pytest


@pytest.fixture(autouse=True)
def opened(tmp_path, monkeypatch):
    addresses = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr(webbrowser, "open", lambda address: not addresses.append(address))
    return addresses


def test_the_page_is_written_and_opened(cli, opened, tmp_path):
    result = cli("edit", "--json")
    assert json.loads(result.stdout) == {"written": ["hexsolve-edit.html"], "opened": True}
    assert opened == [(tmp_path / "hexsolve-edit.html").resolve().as_uri()]


def test_a_game_starts_the_page_and_its_assumptions_are_told(cli, opened, tmp_path):
    game = {"title": "Sunday", "players": [{"colour": "white"}, {"colour": "red"}]}
    result = cli("edit", "-", "-o", "a.html", "--no-open", input=json.dumps(game))
    assert "<title>Sunday</title>" in (tmp_path / "a.html").read_text(encoding="utf-8")
    assert "assumed:" in result.stderr
    assert "open it in a browser" in result.stderr
    assert opened == []


def test_only_a_page_can_be_written(cli, opened):
    result = cli("edit", "-o", "game.json")
    assert (result.exit_code, opened) == (2, [])
    assert "must end in .html" in result.stderr
