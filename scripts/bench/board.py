"""The live board as a user meets it: in a browser, by the wall clock, on a quiet machine."""

import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Any
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import Browser, sync_playwright

from hexsolve import save
from hexsolve.analysis.greedy import casual_game
from hexsolve.game.rules import Game
from scripts.bench.measure import HEXSOLVE, Table, median_and_worst

PAUSE_SECONDS = 0.3
"""Between moves, so that each one finds a search running that it has to cancel."""

_TIME_TO_SUGGESTION = """async () => {
  const start = performance.now();
  document.querySelector("#forward").click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(".mark.best"));
  return (performance.now() - start) / 1000;
}"""


@contextmanager
def serving(*arguments: object) -> Iterator[tuple[str, int]]:
    """The address and the process id of a running `hexsolve serve`, which starts afresh."""
    command = [*HEXSOLVE, "serve", "--no-open", "--port", "0", *map(str, arguments)]
    pipes: dict[str, Any] = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(command, env=os.environ | {"XDG_CONFIG_HOME": home}, **pipes) as process,
    ):
        assert process.stdout
        try:
            yield process.stdout.readline().decode().strip(), process.pid
        finally:
            process.terminate()


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


def start_up(browser: Browser, file: Path) -> tuple[float, float]:
    with browser.new_context() as context:
        page = context.new_page()
        start = time.perf_counter()
        with serving(file) as (address, _):
            page.goto(address)
            page.wait_for_function("() => document.querySelector('.legal')")
            usable = time.perf_counter() - start
            page.wait_for_function("() => document.querySelector('.mark.best')")
            return usable, time.perf_counter() - start


def suggestions(browser: Browser, game: Game, file: Path) -> list[float]:
    save(game, file)
    with browser.new_context() as context, serving(file) as (address, _):
        page = context.new_page()
        page.goto(address)
        page.click("#first")
        page.wait_for_selector(".mark.best")
        seconds = []
        for _ in game.laid[1:]:
            time.sleep(PAUSE_SECONDS)
            seconds.append(page.evaluate(_TIME_TO_SUGGESTION))
        return seconds


def megabytes(server: int) -> tuple[float, float]:
    """The resident memory of the server and of its worker."""
    listing = subprocess.run(["ps", "-A", "-o", "pid=,ppid=,rss="], capture_output=True, text=True)
    rows = [tuple(map(int, line.split())) for line in listing.stdout.splitlines()]
    own, worker = (sum(row[2] for row in rows if row[column] == server) for column in (0, 1))
    return own / 1024, worker / 1024


def memory(games: list[Game], count: int) -> list[list[str]]:
    """Analyses are left after their third answer, as when a user steps through a game."""
    rng, opener, samples = Random(0), build_opener(ProxyHandler({})), []
    with serving() as (address, server):
        for number in range(count):
            game = rng.choice(games)
            body = {"game": game.to_json(), "at": rng.randrange(len(game.laid))}
            route, more = [("", None), ("move", {"level": "medium"}), *[("analysis", {})] * 3][
                number % 5
            ]
            data = None if more is None else json.dumps(body | more).encode()
            with opener.open(address + route, data) as response:
                for _ in range(3):
                    response.readline()
            if number % 5 == 1:  # the worker is idle, so what it holds is what it has kept
                samples.append(megabytes(server))
    part = len(samples) // 5
    fifths = [samples[start : start + part] for start in range(0, len(samples), part)]
    return [
        [
            name,
            *(
                f"{statistics.median(sample[column] for sample in fifth):.0f} MB"
                for fifth in fifths
            ),
        ]
        for column, name in enumerate(("server", "worker"))
    ]


def run(quick: bool) -> Iterator[Table]:
    games = [list(casual_game(Random(players), players))[-1] for players in (2, 3)]
    starts, requests = (1, 25) if quick else (7, 500)
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        file = Path(folder, "game.json")
        save(games[0].at(25), file)
        usable, advised = zip(*(start_up(browser, file) for _ in range(starts)), strict=True)
        played = [suggestions(browser, game.at(5) if quick else game, file) for game in games]
    yield Table(
        "The live board",
        f"Wall-clock time in a headless Chromium that is already running. `hexsolve serve` is "
        f"started {starts} times on a game of 25 moves. Then a game for two and one for three are "
        "stepped through under Analyse, each move while the search before it runs on every core.",
        ["from", "to", "median / worst"],
        [
            ["the command", "a board that takes moves", median_and_worst(usable)],
            ["the command", "the first suggestion", median_and_worst(advised)],
            ["a move, two players", "the first suggestion", median_and_worst(played[0])],
            ["a move, three players", "the first suggestion", median_and_worst(played[1])],
        ],
    )
    yield Table(
        "The live board's memory",
        f"Median resident memory between searches, over {requests} requests on positions of those "
        "games: a fifth for the page, a fifth for a move, and the rest for analyses, cancelled.",
        ["requests", *(f"to {requests * fifth // 5}" for fifth in range(1, 6))],
        memory(games, requests),
    )
