// The rules of play.
/* global data */
/* exported Game, STATE, countPushes */

// Tiles are those of render/art.h, and states those of boxes/block.h.
const FIRST_TILE = 63, STATE = 7, SLOT = 1, PIECE = 6, BOX = 4, MAN = 6;
const LETTERS = "lurd";

/** @param {string} line */
const countPushes = (line) => line.replace(/[a-z]/g, "").length;

class Game {
  /** @param {Level} level @param {string} line */
  constructor(level, line) {
    this.width = level.width;
    this.cells = Array.from(level.cells.replace(/(\d+)(\D)/g, (run, count, c) => c.repeat(count)),
      (c) => data.tiles[c.charCodeAt(0) - FIRST_TILE]);
    this.man = this.cells.findIndex((cell) => (cell & PIECE) === MAN);
    this.loose = level.loose;
    this.line = "";
    for (const letter of line) this.move(LETTERS.indexOf(letter.toLowerCase()));
  }

  get solved() {
    return this.loose === 0 && /[LURD]/.test(this.line);
  }

  /**
   * Returns the index of the neighbouring cell. Past the board's edge, no cell has that index.
   * @param {number} at @param {number} direction
   */
  beside(at, direction) {
    const x = at % this.width + [-1, 0, 1, 0][direction];
    return x >= 0 && x < this.width ? at + [-1, -this.width, 1, this.width][direction] : -1;
  }

  /** @param {number} at @param {number} piece 0 for none */
  holds(at, piece) {
    return at in this.cells && (this.cells[at] & PIECE) === piece;
  }

  /** @param {number} direction @returns {boolean} whether it was allowed */
  move(direction) {
    const to = this.beside(this.man, direction), beyond = this.beside(to, direction);
    const pushes = this.holds(to, BOX);
    if (!this.holds(pushes ? beyond : to, 0)) return false;
    if (pushes) {
      this.cells[to] -= BOX;
      this.cells[beyond] += BOX;
      this.loose += (this.cells[to] & SLOT) - (this.cells[beyond] & SLOT);
    }
    this.cells[this.man] -= MAN;
    this.cells[to] += MAN;
    this.man = to;
    this.line += pushes ? LETTERS[direction].toUpperCase() : LETTERS[direction];
    return true;
  }

  /**
   * Returns the moves of a shortest walk to `goal`, or the push if a box beside the man is there.
   * @param {number} goal
   */
  wayTo(goal) {
    /** @type {Map<number, string>} */
    const ways = new Map([[this.man, ""]]);
    for (const [at, way] of ways) {
      for (let direction = 0; direction < LETTERS.length; direction++) {
        const next = this.beside(at, direction), free = this.holds(next, 0);
        if (next === goal && (free || at === this.man)) return way + LETTERS[direction];
        if (free && !ways.has(next)) ways.set(next, way + LETTERS[direction]);
      }
    }
    return "";
  }
}
