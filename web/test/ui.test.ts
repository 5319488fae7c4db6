import assert from "node:assert/strict";
import { test } from "node:test";
import { framing } from "../src/ui/geometry";
import { shortcutName } from "../src/ui/keys";
import { listing, phrase, phraseIn, plural, speak } from "../src/ui/words";

test("a shortcut is the same on any keyboard", () => {
  const name = (key: string, code: string, held = {}) =>
    shortcutName({ key, code, ctrlKey: false, metaKey: false, shiftKey: false, ...held });
  assert.equal(name("ы", "KeyS", { ctrlKey: true }), "Control+S"); // Russian
  assert.equal(name("z", "KeyW", { metaKey: true }), "Control+Z"); // French
  assert.equal(name("&", "Digit1"), "1");
  assert.equal(name("R", "KeyR"), "R"); // with Caps Lock
  assert.equal(name("R", "KeyR", { shiftKey: true }), "Shift+R");
});

test("a view stays as it is while it holds the cells", () => {
  const first = framing(["0,0"]);
  assert.deepEqual(framing(["0,0", "1,0"], first), first);
  const [[left, right], down] = framing(["0,0", "9,0"], first);
  assert.deepEqual([left, down], [first[0][0], first[1]]);
  assert.ok(right > 9 * Math.sqrt(3));
});

test("a catalogue gives its own plural forms, and what fills a blank stays text", () => {
  speak({
    translations: { "{n} tile": ["one {n}", "few {n}", "many {n}"], "tab\x04Play": ["Jeu"] },
    plural_forms: Array.from({ length: 200 }, (_, n) => (n === 1 ? 0 : n % 10 === 2 ? 1 : 2)),
  });
  const tiles = [1, 2, 5, 1002].map((n) => plural("{n} tile", "{n} tiles", n));
  assert.equal(listing(tiles), "one 1, few 2, many 5 and few 1002");
  assert.deepEqual([phraseIn("tab", "Play"), phrase("Play")], ["Jeu", "Play"]);
  assert.equal(phrase("I am not {name}", { name: "$& {name}" }), "I am not $& {name}");
});
