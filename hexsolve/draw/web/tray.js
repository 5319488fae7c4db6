// The tiles to choose from. One is held; pressing it again turns it, and it can be dragged to a cell.

class Tray {
  // `on` has picked(), after the held tile has changed, and drop(cell).
  constructor(on) {
    Object.assign(this, { on, kind: null, faces: { ...DATA.tables.upright }, counts: {} });
  }

  get face() {
    return this.counts[this.kind] ? this.faces[this.kind] : undefined;
  }

  hold(face) {
    this.kind = kindOf(face);
    this.faces[this.kind] = face;
  }

  turn(steps) {
    if (this.face) this.hold(turned(this.face, steps));
  }

  // `counts` has the kinds to show, each with how many are left; Infinity shows no number.
  show(counts, active = true, shown = counts) {
    const kinds = KINDS.filter((kind) => kind in counts);
    if (String(kinds) !== String(this.kinds)) {
      $("tray").replaceChildren(...kinds.map((kind, index) => this.button(kind, index + 1)));
    }
    Object.assign(this, { counts, kinds });
    if (!this.face) this.kind = kinds.find((kind) => counts[kind]);
    this.active = active;
    for (const kind of kinds) {
      const [button, face, n] = [$(`tray-${kind}`), this.faces[kind], shown[kind]];
      button.querySelector("svg").replaceChildren(piece(face), piece(`arrow-${face}`));
      button.querySelector("b").textContent = n === Infinity ? "" : `×${n}`;
      button.setAttribute(
        "aria-label",
        faceName(face) + (n === Infinity ? "" : `. ${say("left", { n })}`),
      );
      button.setAttribute("aria-pressed", active && kind === this.kind);
      button.classList.toggle("next", kind === this.kind);
      enable(button.id, counts[kind]);
    }
  }

  button(kind, number) {
    const onclick = () => {
      if (!this.counts[kind]) return;
      if (kind === this.kind && this.pressed === kind && this.active) this.turn(1);
      this.kind = this.pressed = kind;
      this.on.picked();
    };
    const picture = make("svg", {
      viewBox: "-1.45 -1.45 2.9 2.9",
      class: "piece",
      "aria-hidden": true,
    });
    const attributes = { id: `tray-${kind}`, "aria-keyshortcuts": number, onclick };
    return make(
      "button",
      { ...attributes, onpointerdown: (event) => this.drag(kind, event) },
      picture,
      make("b"),
    );
  }

  drag(kind, start) {
    if (!this.counts[kind]) return;
    dragTile(start, this.faces[kind], (cell) => {
      if (!cell) return;
      this.kind = kind;
      this.on.drop(cell);
    });
  }
}
