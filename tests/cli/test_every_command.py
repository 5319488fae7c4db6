"""What every command promises, whatever it is for."""

import json
import re
import shlex
import shutil

import click
import pytest
from files import FROZEN, frozen

from hexsolve import __version__
from hexsolve.cli.main import COMMANDS, main

CONTEXT = click.Context(main)
QUICKLY = "--time-limit 0.05"
READING = [
    *("analyze game.json --only blocks", "show game.json", f"best game.json {QUICKLY}"),
    *(f"review game.json {QUICKLY}", "play game.json", "edit game.json --no-open"),
    *("convert game.json", "render game.json -o out.svg", "show pack.json", "packs pack.json"),
    *("verify pack.json", "verify pack.json answers.json", "solve pack.json --explain"),
    *("hint one.json", "pick pack.json", "render pack.json -o out.pdf", "convert one.json"),
    *("generate --count 1 --exclude pack.json", "model one.json"),
]
WRITING = [
    *("analyze game.json --picture {}.svg", "review game.json -o {}.html", "max --picture {}.svg"),
    *("play --seats hard -o {}.json", "edit --no-open -o {}.html", "generate -o {}.json"),
    *("generate -o {}.jsonl", "generate -o {}.pdf", "solve pack.json -o {}.json"),
    *("pick pack.json -o {}.json", "render pack.json -o {}.pdf", "convert game.json -o {}.txt"),
    *("render pack.json -o out.pdf --key {}.pdf", "model one.json -o {}.cnf"),
    *("review game.json --puzzles {}.json", "verify pack.json answers.json --csv {}.csv"),
]
NASTY = "é\x1b[2J\x07\r\x9b\u202e!"


def options_of(name):
    return main.get_command(CONTEXT, name).params


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """A game, a pack and answers, with control characters in all their text."""
    game, pack, answers = (frozen(f"{name}-1.json") for name in ("game", "pack", "answers"))
    for document in (game, pack, answers, *pack["puzzles"]):
        document["title"] = NASTY
    for item in (*pack["puzzles"], *answers["answers"]):
        item["id"] += NASTY
    one = pack["puzzles"][0]
    one["note"] = NASTY
    answers["answers"][0]["tiles"][0]["face"] = "\x1bX"
    answers["answers"][1]["id"] = NASTY
    for name, document in {"game": game, "pack": pack, "answers": answers, "one": one}.items():
        (tmp_path / f"{name}.json").write_text(json.dumps(document))
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_version_and_a_misspelt_command(cli):
    assert cli("--version").stdout == f"hexsolve {__version__}\n"
    result = cli("sovle")
    assert (result.exit_code, "Did you mean 'solve'?" in result.stderr) == (2, True)


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_examples_that_the_command_accepts(name, cli):
    _, _, examples = cli(name, "--help").stdout.partition("Example")
    lines = [line for line in examples.splitlines() if f"hexsolve {name}" in line]
    assert lines
    command = main.get_command(CONTEXT, name)
    for line in lines:
        words = shlex.split(line, comments=True)
        if words[0] == "hexsolve" and not {"|", ">"} & set(words):
            command.make_context(name, words[2:], CONTEXT)


@pytest.mark.parametrize("name", COMMANDS)
def test_every_option_is_explained_and_every_number_is_bounded(name):
    numeric = click.types.IntParamType | click.types.FloatParamType
    for option in options_of(name):
        assert isinstance(option, click.Argument) or option.help, option.name
        if isinstance(option.type, numeric) and option.name != "cell":  # it depends on the paper
            for value in ("-1", "nan", "inf", "1e999", "x", ""):
                with pytest.raises(click.BadParameter):
                    option.type.convert(value, option, CONTEXT)


@pytest.mark.parametrize(
    "line",
    [
        *("analyze game.json --time-limit 0", "analyze game.json --depth 0", "generate --count 0"),
        *("generate --size 0", "generate --jobs 0", "solve pack.json --limit 0"),
        *(f"{name} game.json --at {10**30}" for name in ("analyze", "show", "best", "review")),
        *(f"generate --{option} {10**30}" for option in ("size", "count", "seed", "jobs")),
        *(f"render pack.json -o a.pdf --cell {value}" for value in ("0", "-1", "nan", "inf")),
        *(f"generate -o a.pdf --{option}" for option in ("cell nan", "paper 0x0", "box 0,0")),
        "generate --count 1 --title " + "x" * 10_001,
        "pick pack.json --title " + "x" * 10_001,
    ],
    ids=lambda line: line[:40],
)
def test_zero_and_too_much(line, cli):
    result = cli(*line.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith("error: ")


@pytest.mark.parametrize("line", READING)
def test_control_characters_never_reach_the_terminal(line, cli):
    result = cli(*line.split(), input="quit\n")
    assert result.exit_code in (0, 1), result.stderr
    assert not set("\x1b\x07\r\x9b\u202e") & set(
        (result.stdout_bytes + result.stderr_bytes).decode()
    )


@pytest.mark.parametrize("line", READING)
def test_a_bad_file_is_named_also_in_json(line, cli, folder):
    name, *words = line.split()
    file = next(word for word in words if word.endswith(".json"))
    (folder / file).write_text('{\n"format": oops}')
    has_json = any(option.name == "as_json" for option in options_of(name))
    result = cli(name, *words, *(["--json"] if has_json else []))
    assert result.exit_code == 2
    assert result.stderr.startswith(f"error: {file}: line 2, column 11: not valid JSON")
    if has_json:
        error = json.loads(result.stdout)["error"]
        assert (error["file"], error["where"]) == (file, "line 2, column 11")


@pytest.mark.parametrize("name", ["analyze", "best", "review"])
def test_a_record_may_begin_anywhere(name, cli):
    record = "red vs blue\n1000000,-7 RRWWBB\n999999,-7 BBRRWW"
    result = cli(name, "-", *QUICKLY.split(), input=record)
    assert result.exit_code == 0
    assert re.search(r"\[(99999|100000)\d,-[678]\] [RWB]{6}", result.stdout)


def test_bad_usage_and_several_faults_in_json(cli):
    assert json.loads(cli("best", "--json").stdout)["error"]["file"] is None
    result = cli("best", "-", "--json", input='{"players": ["rod", "blew"]}')
    error = json.loads(result.stdout)["error"]
    assert [error["where"], error["more"][0]["where"]] == ["players[0]", "players[1]"]
    assert result.stderr.count("error: standard input") == 2


@pytest.mark.parametrize("line", WRITING)
def test_a_place_that_cannot_be_written_is_refused_before_the_work(line, cli, folder, monkeypatch):
    monkeypatch.setattr(
        "hexsolve.support.budget.Budget.spend", lambda *_: pytest.fail("work began")
    )
    before = sorted(folder.iterdir())
    result = cli(*line.format("nowhere/out").split())
    assert result.exit_code == 2
    assert "there is no folder nowhere" in result.stderr
    assert sorted(folder.iterdir()) == before


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("game", "analyze in.svg --picture ./in.svg"),
        ("game", "review in.json -o in.json"),
        ("game", "render in.svg -o in.svg"),
        ("game", "edit in.html --no-open -o in.html"),
        ("game", "convert in.json -o in.json --force"),
        ("pack", "render in.pdf -o out.pdf --key in.pdf"),
        ("game", "review in.json --puzzles in.json --force"),
        ("game", "review in.json -o in.json --force"),
        ("game", "play in.json --at 1 -o in.json --force"),
        ("game", "model in.cnf --question blocks -o in.cnf --force"),
        ("answers", "verify pack.json in.csv --csv in.csv --force"),
        ("pack", "solve in.json -o in.json"),
        ("pack", "pick in.json --kind fill -o in.json"),
        ("pack", "generate --exclude in.json -o in.json --force"),
        ("pack", "generate --exclude in.json -o in.pdf --force"),
    ],
)
def test_an_input_is_not_overwritten(source, line, cli, folder):
    file = folder / next(word for word in line.split() if word.startswith("in."))
    shutil.copy(FROZEN / f"{source}-1.json", file)
    assert cli(*line.split()).exit_code == 2
    assert file.read_bytes() == (FROZEN / f"{source}-1.json").read_bytes()


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_completion_scripts(shell, cli):
    assert f"_HEXSOLVE_COMPLETE={shell}_complete" in cli("completion", shell).stdout


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("re", "review render"), ("generate --di", "--difficulty"), ("analyze --colour b", "blue")],
)
def test_completion_offers(typed, offered, cli, monkeypatch):
    monkeypatch.setenv("_HEXSOLVE_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"hexsolve {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert [line.split(",")[1] for line in cli().stdout.split()] == offered.split()
