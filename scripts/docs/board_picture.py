"""Photograph the live board for the guide: an analysis on a desktop, a review on a phone."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from scripts.bench.board import chromium, serving

ROOT = Path(__file__).parents[2]
HEIGHT, GAP = 750, 16
SCENES = [
    ("middle.json", 980, "analysis", "#prospects .link"),
    ("finished.json", 370, "review", "#retry"),
]


def main() -> None:
    picture = Image.new("RGB", (sum(scene[1] for scene in SCENES) + GAP, HEIGHT), "white")
    left = 0
    with chromium() as browser:
        for example, width, tab, ready in SCENES:
            with serving(ROOT / "examples" / example) as (address, _):
                page = browser.new_page(viewport={"width": width, "height": HEIGHT})
                page.goto(address)
                page.click(f"#tab-{tab}")
                page.wait_for_selector(ready, timeout=120_000)
                page.wait_for_timeout(2000)
                picture.paste(Image.open(BytesIO(page.screenshot())), (left, 0))
            left += width + GAP
    picture.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(
        ROOT / "docs" / "images" / "board.png", optimize=True
    )


if __name__ == "__main__":
    main()
