"""Take the guide's picture of the puzzle page. Needs Chromium."""

import shutil
import tempfile
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from hexsolve import load, render

PICTURE = Path(__file__).parents[2] / "docs" / "images" / "puzzle-page.png"
WIDTH, HEIGHT, GAP = 390, 664, 12
PUZZLE = 6


def screenshots(page: Page) -> Iterator[bytes]:
    for _ in range(2):
        page.tap("#hint")
    yield page.screenshot()
    while not page.is_visible("main.solved"):
        for _ in range(3):
            page.tap("#hint")
        page.tap('[data-cell][tabindex="0"]')
    yield page.screenshot()
    page.tap("#hand-in")
    page.fill("#field", "Ada")
    page.tap("#submit")
    yield page.screenshot()


def main() -> None:
    sheet = Image.new("RGB", (3 * (WIDTH + GAP) + GAP, HEIGHT + 2 * GAP), "#cdd3dc")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        path = Path(folder, "starter.html")
        render(load("starter"), path)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        size = {"width": WIDTH, "height": HEIGHT}
        page = browser.new_page(viewport=size, has_touch=True, reduced_motion="reduce")
        page.goto(f"{path.as_uri()}#{PUZZLE}")
        for place, shot in enumerate(screenshots(page)):
            sheet.paste(Image.open(BytesIO(shot)), (GAP + place * (WIDTH + GAP), GAP))
    sheet.quantize(128, Image.Quantize.FASTOCTREE).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
