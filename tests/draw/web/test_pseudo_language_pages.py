"""With the pseudo-language, no page shows a word of English, whichever button is pressed."""

import pytest
from pseudo_language import CYRILLIC, add_language, english_words, run_in

PAGES = {
    "puzzles.html": "render starter -o puzzles.html",
    "board.html": "edit middle.json --no-open -o board.html",
    "review.html": "review finished.json --time-limit 0.5 -o review.html",
}
PRESS_EVERY_BUTTON = """async () => {
    const [shown, pressed] = [new Set([document.title]), new Set()];
    const name = (button) => (button.ariaLabel ?? button.innerText).replace(/[^\\p{L}]/gu, "");
    for (let presses = 0; presses < 60; presses++) {
        shown.add(document.body.innerText);
        for (const label of ["aria-label", "title", "placeholder"])
            for (const node of document.querySelectorAll(`[${label}]`))
                shown.add(node.getAttribute(label));
        const buttons = [...document.querySelectorAll("button:enabled")].reverse();
        const button = buttons.find((each) => !pressed.has(name(each)));
        if (!button) break;
        pressed.add(name(button));
        button.click();
        await new Promise((done) => setTimeout(done));
    }
    return [...shown].join("\\n");
}"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pseudo")
    add_language(folder)
    run_in(folder, PAGES.values())
    return folder


@pytest.mark.parametrize("name", PAGES)
def test_a_page_shows_no_english_word(name, folder, browser):
    with browser.new_context(reduced_motion="reduce") as context:
        page = context.new_page()
        page.goto((folder / name).as_uri())
        shown = page.evaluate(PRESS_EVERY_BUTTON)
    assert sum(map(shown.count, CYRILLIC)) > 1000
    assert english_words(shown) == []
