// One puzzle's answer: undone and redone here, and kept in the browser for reloads and other tabs.

/** @typedef {[cell: string, face: string]} LaidTile */

/** Once an answer is right it is the one that is kept, whatever is tried afterwards. */
class Progress {
  /**
   * @param {string} key
   * @param {(tiles: LaidTile[]) => boolean} fits Whether stored tiles belong to this puzzle.
   * @param {(tiles: LaidTile[]) => boolean} isRight
   */
  constructor(key, fits, isRight) {
    this.key = key;
    this.fits = fits;
    this.isRight = isRight;
    /** @type {LaidTile[]} What is on the table. */
    this.now = [];
    /** @type {LaidTile[]} What is handed in. */
    this.kept = [];
    /** @type {LaidTile[][]} */
    this.past = [];
    /** @type {LaidTile[][]} */
    this.future = [];
    this.solved = false;
    this.lastStored = "[]";
    this.sync();
  }

  /** Take over what another tab has stored, and say whether there was any. */
  sync() {
    const stored = recall(this.key, this.fits);
    if (!stored || JSON.stringify(stored) === this.lastStored) return false;
    this.lastStored = JSON.stringify(stored);
    this.startFrom(stored);
    return true;
  }

  /** @param {LaidTile[]} tiles */
  set(tiles) {
    this.future = [tiles];
    this.redo();
  }

  undo() {
    this.shift(this.past, this.future);
  }

  redo() {
    this.shift(this.future, this.past);
  }

  erase() {
    this.startFrom([]);
    this.store();
  }

  /** @param {LaidTile[]} tiles */
  startFrom(tiles) {
    this.now = this.kept = tiles;
    this.past = [];
    this.future = [];
    this.solved = tiles.length > 0 && this.isRight(tiles);
  }

  /**
   * @param {LaidTile[][]} from
   * @param {LaidTile[][]} to
   */
  shift(from, to) {
    const tiles = from.pop();
    if (!tiles) return;
    to.push(this.now);
    const solved = this.isRight(tiles);
    this.sync(); // a tab that was asleep may have missed a solution
    this.now = tiles;
    if (this.solved && !solved) return;
    this.kept = tiles;
    this.solved = solved;
    this.store();
  }

  store() {
    remember(this.key, this.kept);
    this.lastStored = JSON.stringify(recall(this.key, this.fits));
  }
}
