// The pupil's name, and the file of answers that bears it.

const LONGEST_NAME = 80;

class Pupil {
  /** @param {string} key Where the browser keeps the name. */
  constructor(key) {
    this.key = key;
    this.field = /** @type {HTMLInputElement} */ ($("pupil"));
    this.field.oninput = () => remember(key, this.field.value);
    this.sync();
  }

  get name() {
    const line = this.field.value.replace(/[\s\p{Cc}\p{Cs}]+/gu, " ").trim();
    return [...line].slice(0, LONGEST_NAME).join("");
  }

  set name(name) {
    this.field.value = name;
    remember(this.key, name);
  }

  sync() {
    const stored = recall(this.key, (/** @type {unknown} */ name) => typeof name === "string");
    if (stored !== undefined && stored !== this.field.value) this.field.value = stored;
  }

  /**
   * Download the answers, after asking for a name if there is none, and say what was saved.
   * @param {string} format
   * @param {{id: string, tiles: object[]}[]} answers
   * @returns {string}
   */
  save(format, answers) {
    if (!this.name) this.name = prompt(say("pupil.ask")) ?? "";
    const { name } = this;
    // Letters of any script stay. Nothing else is safe in a file's name on every system.
    const words = name.normalize("NFC").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
    const file = `${[...["answers", ...words].join("-")].slice(0, 56).join("")}.json`;
    download(file, { format, ...(name && { name }), answers });
    const saved = say("saved", { n: answers.length, file });
    return name ? saved : `${saved} ${say("saved.nameless")}`;
  }
}
