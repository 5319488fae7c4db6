"""Record what a fixed set of commands prints and writes, to show that a change alters none of it.

Run it before the change and after it, into two folders, and compare them with `diff -r`.
"""

import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click

ROOT = Path(__file__).parents[2]
INPUTS = {"examples": ROOT / "examples", "stored": ROOT / "tests" / "data" / "frozen"}
KINDS = ("complete", "fill", "block", "duel")
GAMES = [f"examples/{name}.json" for name in ("opening", "middle", "endgame", "three-players")]
WRONG = "--tiles '0,0 RRWWBB; 1,1 RRBBWW; 2,0 RWB'"

# One case is a folder, in which its commands run in order.
CASES = [
    ["--help", *(f"schema {name}" for name in ("game", "pack", "answers"))],
    *(
        [f"analyze {game}", f"analyze {game} --json --picture analysis.svg", f"show {game}"]
        for game in GAMES
    ),
    ["analyze examples/middle.json --only blocks --depth 2 --json"],
    ["best examples/endgame.json --all", "best examples/three-players.json --json"],
    ["review examples/finished.json --json -o review.html"],
    ["play --red easy --blue medium --seed 3 game.json", "convert game.json -o game.txt"],
    ["play --seats greedy --players red,white,blue --seed 5 --games 2 --json"],
    ["edit examples/middle.json -o page.html --no-open", "render examples/middle.json -o g.png"],
    ["max --colour red --json", "max --rwb 5 --rbw 4 --json", "max --rwb 4 --rbw 4 --players 2"],
    *(
        [
            f"generate --kind {kind} --count 8 --seed 5 -o pack.json",
            "verify pack.json --json",
            "solve pack.json --explain --json",
            "show pack.json --solutions",
            "render pack.json -o pack.html",
            "render pack.json -o pack.pdf --key key.pdf --lang fr --mono",
            "render pack.json -o pack.svg",
            "pick pack.json --difficulty hard -o hard.jsonl",
        ]
        for kind in KINDS
    ),
    [f"hint starter --id s{n} {tiles}" for n in (2, 7, 10, 12, 14) for tiles in ("", WRONG)],
    [f"verify starter --id s{n} {WRONG}" for n in (2, 7, 10, 12, 14)],
    ["packs", "packs starter --json", "solve starter --explain", "render starter -o s.pdf"],
    ["verify stored/pack-1.json stored/answers-1.txt", "convert stored/pack-1.jsonl --to json"],
    ["analyze stored/pack-1.json", "show missing.json", "generate --size 1 --difficulty expert"],
]


def record(python: str, folder: Path, commands: list[str]) -> None:
    for name, source in INPUTS.items():
        shutil.copytree(source, folder / name)
    with (folder / "transcript").open("wb") as transcript:
        for command in commands:
            words = [python, "-m", "hexsolve", *shlex.split(command)]
            done = subprocess.run(words, cwd=folder, capture_output=True, check=False)
            transcript.write(f"$ hexsolve {command}  # exits {done.returncode}\n".encode())
            transcript.write(done.stdout + done.stderr)
    for name in INPUTS:
        shutil.rmtree(folder / name)


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--python", default=sys.executable, help="The Python whose hexsolve is to run.")
def main(folder: Path, python: str) -> None:
    if folder.exists():
        raise click.UsageError(f"{folder} exists: name a new folder")
    folders = [folder / f"{number:02}" for number in range(len(CASES))]
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(record, [python] * len(CASES), folders, CASES))
    click.echo(f"Recorded {sum(map(len, CASES))} commands in {folder}.")


if __name__ == "__main__":
    main()
