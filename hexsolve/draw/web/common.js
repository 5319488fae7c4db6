// What every page uses: words, elements, storage, undo, saving, and the keyboard.
// Elements are only ever built from nodes and text, so no title or id can become markup.

const SVG_TAGS = ["svg", "g", "use", "path", "text", "circle", "title", "line", "rect"];
const $ = (id) => document.getElementById(id);

function say(key, values = {}) {
  let phrase = DATA.words[key];
  if (Array.isArray(phrase)) phrase = phrase[DATA.singular.includes(values.n) ? 0 : 1];
  return phrase.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

function make(tag, attributes = {}, ...children) {
  const element = SVG_TAGS.includes(tag)
    ? document.createElementNS($("table").namespaceURI, tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (value !== undefined) element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

// One of the drawings that Python wrote into the page, on a cell or standing alone.
function piece(name, [x, y] = [0, 0], className = undefined, scale = 1) {
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return make("use", { href: `#art-${name}`, transform, class: className });
}

function icon(...names) {
  const box = names.length > 1 ? "-1.4 -1.5 2.8 2.6" : "-1.1 -1.1 2.2 2.2";
  const pieces = names.map((name) => piece(name));
  return make("svg", { viewBox: box, class: "piece", "aria-hidden": true }, ...pieces);
}

const playerName = (colour) => say(`player.${colour}`);

function faceName(face) {
  if (isSolid(face)) return say(`tile.${face[0]}`);
  const parts = COVERS[face].flatMap((colour, k) =>
    colour ? [`${say(`colour.${colour}`)} ${say(`corner.${k}`)}`] : [],
  );
  return `${say(`tile.${kindOf(face)}`)}, ${parts.join(", ")}`;
}

function scoreText(board, colour, scoring = "hexagons") {
  const { hexagons, bonus } = score(board, colour);
  if (scoring === "points") return say("score.points", { n: hexagons + bonus });
  return say("hexagons.any", { n: hexagons }) + (bonus ? say("bonus") : "");
}

function playerCard(game, seat, ...details) {
  const colour = game.players[seat];
  const heading = make("p", {}, icon(colour), make("b", {}, playerName(colour)), " ");
  const text = scoreText(game.board, colour, game.scoring);
  heading.append(make("span", { id: `score-${colour}` }, text));
  const moving = seatToMove(game) === seat;
  return make("div", { class: "player", "aria-current": moving }, heading, ...details);
}

function handList(hand) {
  const items = KINDS.filter((kind) => hand[kind]).map((kind) => {
    const label = `${say(`tile.${kind}`)}: ${hand[kind]}`;
    return make(
      "span",
      { role: "img", "aria-label": label },
      icon(DATA.tables.upright[kind]),
      `×${hand[kind]}`,
    );
  });
  return make("p", { class: "hand" }, ...(items.length ? items : [say("no_tiles")]));
}

function turnText(game) {
  const seat = seatToMove(game);
  if (seat === undefined) {
    const names = winners(game).map(playerName);
    return say("winners", { n: names.length, players: names.join(", ") });
  }
  const passes =
    seat === game.turn ? "" : say("passes", { player: playerName(game.players[game.turn]) }) + " ";
  return passes + say("to_move", { player: playerName(game.players[seat]) });
}

// `tone` is "good", "bad", "hint" or nothing. Screen readers speak each new message.
function tell(text, tone = "") {
  if ($("message").textContent !== text) $("message").textContent = text;
  $("message").className = tone;
}

// A browser may refuse storage, or hold something stale; the page then starts afresh.
function recall(key, valid) {
  try {
    const value = JSON.parse(localStorage.getItem(`hexsolve/${key}`));
    return valid(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function remember(key, value) {
  try {
    localStorage.setItem(`hexsolve/${key}`, JSON.stringify(value));
  } catch {
    $("unsaved").hidden = false;
  }
}

const isTile = ([cell, face]) => /^-?\d+,-?\d+$/.test(cell) && FACES.includes(face);

// Unlike `disabled`, this lets a button keep the keyboard's focus.
const enable = (id, enabled) => $(id).setAttribute("aria-disabled", !enabled);

const isRendered = (element) => element.getClientRects().length > 0;

function download(name, content) {
  const tidy = JSON.stringify(content, null, 2).replace(
    /\{\s+"at": \[\s+(\S+)\s+(\S+)\s+\],\s+("face": "\w+")\s+\}/g,
    '{"at": [$1 $2], $3}',
  );
  const href = URL.createObjectURL(new Blob([tidy + "\n"], { type: "application/json" }));
  make("a", { href, download: name }).click();
}

// `actions` is by button id. A button's shortcuts are those in its aria-keyshortcuts.
function bind(actions) {
  for (const [id, action] of Object.entries(actions)) {
    $(id).onclick = () => $(id).getAttribute("aria-disabled") === "true" || action();
  }
}

document.addEventListener("keydown", (event) => {
  if (event.altKey || document.querySelector("dialog[open]")) return;
  const letter = /^[a-z]$/i.test(event.key);
  const key = /^Digit[1-5]$/.test(event.code) ? event.code.slice(-1) : event.key;
  const chord = [
    event.ctrlKey || event.metaKey ? "Control+" : "",
    letter && event.shiftKey ? "Shift+" : "",
  ];
  const name = chord.join("") + (letter ? key.toUpperCase() : key);
  if (event.target.matches("input, select") && name !== "Control+S") return;
  const buttons = document.querySelectorAll(`[aria-keyshortcuts~="${CSS.escape(name)}"]`);
  const button = [...buttons].find(isRendered);
  if (!button || event.defaultPrevented) return;
  event.preventDefault();
  button.click();
});
