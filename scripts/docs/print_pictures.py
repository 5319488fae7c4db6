"""Draw the guide's pictures of a book and of a worked solution. It needs poppler's pdftoppm."""

import subprocess
import tempfile
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from PIL import Image
from pypdf import PdfReader

from hexsolve import render
from hexsolve.puzzles.loading import load_pack

IMAGES = Path(__file__).parents[2] / "docs" / "images"
PAGES = ("CHAPTER 2", "Solution on page", "From page")
"""The picture shows a page with each of these words, from the second chapter on."""
GAP = 12


def page_image(pdf: Path, number: int) -> Image.Image:
    words = ["pdftoppm", "-png", "-r", "150", "-f", str(number), "-l", str(number), str(pdf)]
    return Image.open(BytesIO(subprocess.check_output(words)))


def side_by_side(images: Sequence[Image.Image], height: int, name: str) -> None:
    widths = [round(image.width * height / image.height) for image in images]
    sheet = Image.new("RGB", (sum(widths) + GAP * (len(images) + 1), height + 2 * GAP), "#cdd3dc")
    x = GAP
    for image, width in zip(images, widths, strict=True):
        sheet.paste(
            image.convert("RGB").resize((width, height), Image.Resampling.LANCZOS), (x, GAP)
        )
        x += width + GAP
    sheet.quantize(192, Image.Quantize.FASTOCTREE).save(IMAGES / name, optimize=True)


def main() -> None:
    pack = load_pack("complete")
    with tempfile.TemporaryDirectory() as name:
        book, cover, strip = (Path(name, file) for file in ("book.pdf", "cover.pdf", "strip.png"))
        render(pack, book, book=True, paper="6x9", worked=True, author="A. Name", cover=cover)
        texts = [page.extract_text() for page in PdfReader(book).pages]
        wrap = page_image(cover, 1)
        images = [wrap.crop((wrap.width - wrap.height * 2 // 3, 0, wrap.width, wrap.height))]
        for words in PAGES:
            place = next(n for n, text in enumerate(texts) if words in text and "Medium" in text)
            images.append(page_image(book, place + 1))
        side_by_side(images, 560, "book.png")
        render(next(each for each in pack if each.difficulty == "medium"), strip, worked=True)
        side_by_side([Image.open(strip)], Image.open(strip).height // 2, "worked.png")


if __name__ == "__main__":
    main()
