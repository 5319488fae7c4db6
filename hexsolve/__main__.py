"""The program's entry point, for both `hexsolve` and `python -m hexsolve`."""

import sys


def run() -> None:
    try:
        from hexsolve.cli.main import main

        main(prog_name="hexsolve")
    except KeyboardInterrupt:  # before the command line had loaded
        sys.exit(130)


if __name__ == "__main__":
    run()
