"""Draw the guide's pictures of a book, a worked solution and the puzzle page. Needs Chromium."""

import shutil
import tempfile
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from hexsolve import render
from hexsolve.draw.picture.png import scene_png
from hexsolve.draw.print.book import book
from hexsolve.draw.print.edition import Edition
from hexsolve.draw.print.paper import paper_named
from hexsolve.draw.style import Style
from hexsolve.puzzles.loading import load_pack

IMAGES = Path(__file__).parents[2] / "docs" / "images"
PUZZLE = 11
GAP = 12


def side_by_side(pictures: Sequence[bytes], height: int, name: str) -> None:
    images = [Image.open(BytesIO(picture)).convert("RGB") for picture in pictures]
    width = round(images[0].width * height / images[0].height)
    sheet = Image.new("RGB", (len(images) * (width + GAP) + GAP, height + 2 * GAP), "#cdd3dc")
    for place, image in enumerate(images):
        sheet.paste(
            image.resize((width, height), Image.Resampling.LANCZOS),
            (GAP + place * (width + GAP), GAP),
        )
    sheet.quantize(128, Image.Quantize.FASTOCTREE).save(IMAGES / name, optimize=True)


def screenshots(path: Path) -> list[bytes]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(
            viewport={"width": 390, "height": 664}, is_mobile=True, has_touch=True
        )
        page.goto(path.as_uri())
        start = page.screenshot()
        page.keyboard.type("hh")
        return [start, page.screenshot()]


def main() -> None:
    pack = load_pack("complete")
    puzzles, paper = list(enumerate(pack, 1)), paper_named("6x9")
    edition = Edition(puzzles, pack.title, Style(), paper, "A. Name", tiles=False, solutions=True)
    pages = book(edition).printed.pages
    side_by_side([scene_png(pages[place]) for place in (0, 2, 35, -6)], 560, "book.png")
    with tempfile.TemporaryDirectory() as name:
        strip, page = Path(name, "strip.png"), Path(name, "page.html")
        render(pack, strip, id=PUZZLE, worked=True)
        side_by_side([strip.read_bytes()], Image.open(strip).height * 3 // 5, "worked.png")
        render(pack, page, id=PUZZLE)
        side_by_side(screenshots(page), 664, "puzzle-page.png")


if __name__ == "__main__":
    main()
