// Small parts that the panels share.

/**
 * Give `parent` these children, keeping the elements that it has wherever they are of the same sort.
 * Panels are drawn anew at every answer of the engine, and must not drop a press or the focus.
 * @param {Element} parent @param {Node[]} children
 */
function patch(parent, children) {
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(child);
    else if (old.nodeName !== child.nodeName) old.replaceWith(child);
    else if (old instanceof Element && child instanceof Element) {
      for (const { name } of [...old.attributes]) {
        if (!child.hasAttribute(name)) old.removeAttribute(name);
      }
      for (const { name, value } of child.attributes) {
        if (old.getAttribute(name) !== value) old.setAttribute(name, value);
      }
      patch(old, [...child.childNodes]);
    } else if (old.nodeValue !== child.nodeValue) old.nodeValue = child.nodeValue;
    if (old instanceof HTMLButtonElement && child instanceof HTMLButtonElement) {
      const { onclick, onfocus, onblur, onpointerenter, onpointerleave } = child;
      Object.assign(old, { onclick, onfocus, onblur, onpointerenter, onpointerleave });
    }
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/** @param {string} id @param {Child[]} children */
function fill(id, ...children) {
  patch($(id), [...make("div", {}, ...children.flatMap((child) => child || [])).childNodes]);
}

/** A small screen scrolls the whole sheet, and a large one the panel in it. */
function scrollSheetUp() {
  for (const part of [$("sheet"), ...$("sheet").children]) part.scrollTop = 0;
}

/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement} */ ($(id));
/** @param {string} id */
const dialog = (id) => /** @type {HTMLDialogElement} */ ($(id));

/** @param {string} key The phrase. @param {() => unknown} onclick @param {Attributes} attributes */
const action = (key, onclick, attributes = {}) =>
  make("button", { onclick, ...attributes }, say(key));

/** @param {[value: string, text: string][]} choices */
const optionsFor = (choices) => choices.map(([value, text]) => make("option", { value }, text));

/** @param {Tile} tile */
const tileName = ([cell, face]) => `${cell}. ${faceName(face)}`;

/** @param {Tile} tile */
const tileIcon = (tile) =>
  make("span", { role: "img", "aria-label": tileName(tile) }, icon(tile[1]));

/** The badge beside every claim of the engine. @param {boolean} proved */
function certainty(proved, claim = say("board.proved")) {
  if (!proved) return make("b", { class: "badge estimated" }, say("board.estimated"));
  const text = state.study.assumed ? say("board.proved.assumed", { claim }) : claim;
  return make("b", { class: "badge proved" }, text);
}

/** An estimate is never shown as a certainty. @param {number} chance */
const percent = (chance) =>
  Math.min(Math.max(chance, 0.01), 0.99).toLocaleString(document.documentElement.lang, {
    style: "percent",
  });

/**
 * A question with two answers, of which the harmless one has the focus.
 * @param {string} question @param {string} yes The key of the phrase that agrees.
 * @returns {Promise<boolean>}
 */
function ask(question, yes) {
  const box = dialog("question");
  $("question-text").textContent = question;
  $("question-yes").textContent = say(yes);
  box.returnValue = "";
  box.showModal();
  return new Promise((resolve) => (box.onclose = () => resolve(box.returnValue === "yes")));
}
