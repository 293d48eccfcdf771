// Plays the levels that page.c puts into the page, and writes the report.
"use strict";

/**
 * @typedef {{title?: string, author?: string, notes?: string}} Texts
 * @typedef {Texts & {number: number, width: number, loose: number, cells: string, board: string,
 *   solution?: string}} Level `loose` counts the boxes to place; `board` is in .sok characters.
 * @typedef {Texts & {levels: Level[], tiles: number[], art: string,
 *   words: Record<string, string>}} Data
 * @typedef {{line: string, last: string, best: string, ms: number, restarts: number,
 *   undos: number, peeked: boolean}} Progress `last` is the position before a restart.
 */

(() => {
  // Tiles are those of render/art.h, and states those of boxes/block.h.
  const FIRST_TILE = 63, STATE = 7, SLOT = 1, PIECE = 6, BOX = 4, MAN = 6, FACING_SHIFT = 8;
  const LETTERS = "lurd";
  const LONGEST_PAUSE = 300000, LEAST_SWIPE = 24, LARGEST_TILE = 96, REPLAY_STEP = 140;

  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @type {Data} */
  const data = JSON.parse(element("data").textContent || "");
  const canvas = /** @type {HTMLCanvasElement} */ (element("board"));
  const list = /** @type {HTMLSelectElement} */ (element("levels"));
  const tester = /** @type {HTMLInputElement} */ (element("name"));
  const report = /** @type {HTMLTextAreaElement} */ (element("report"));

  /** @param {string} line */
  const countPushes = (line) => line.replace(/[a-z]/g, "").length;

  class Game {
    /** @param {Level} level @param {string} line */
    constructor(level, line) {
      this.width = level.width;
      this.cells = Array.from(level.cells, (c) => data.tiles[c.charCodeAt(0) - FIRST_TILE]);
      this.man = this.cells.findIndex((cell) => (cell & PIECE) === MAN);
      this.loose = level.loose;
      this.line = "";
      for (const letter of line) this.move(LETTERS.indexOf(letter.toLowerCase()));
    }

    get solved() {
      return this.loose === 0 && /[LURD]/.test(this.line);
    }

    /**
     * Past the edge, it is a place with no cell.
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
     * A shortest walk, or the push of a box beside the man.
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

  // A browser may refuse storage; the game then lasts as long as the page.
  /** @param {string} key */
  function recall(key) {
    try {
      return JSON.parse(localStorage.getItem("boxwright " + key) || "null");
    } catch (refusal) {
      return null;
    }
  }

  /** @param {string} key @param {Progress | string | number} value */
  function keep(key, value) {
    try {
      localStorage.setItem("boxwright " + key, JSON.stringify(value));
    } catch (refusal) {
      return;
    }
  }

  const name = data.title || "Boxwright";
  /**
   * By the board, so that an edited level starts afresh.
   * @param {Level} level
   */
  const keyOf = (level) => [name, level.title, level.board].join("\n");
  /** @type {Progress[]} */
  const progress = data.levels.map((level) => Object.assign(
    { line: "", last: "", best: "", ms: 0, restarts: 0, undos: 0, peeked: false },
    recall(keyOf(level))));
  /** @type {Map<number, HTMLCanvasElement>} */
  const pictures = new Map();
  let index = 0, frameRequest = 0;
  let game = new Game(data.levels[0], "");
  /**
   * The designer's solution while it is shown.
   * @type {Game | null}
   */
  let replay = null;
  let lastAction = performance.now();

  function draw() {
    const { cells, width, line } = replay || game;
    const height = cells.length / width, stage = element("stage");
    const fit = Math.min(stage.clientWidth / width, stage.clientHeight / height, LARGEST_TILE);
    const side = Math.max(1, Math.floor(fit * devicePixelRatio));
    const facing = line ? LETTERS.indexOf(line.slice(-1).toLowerCase()) + 1 : 0;
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    canvas.width = width * side;
    canvas.height = height * side;
    canvas.style.width = canvas.width / devicePixelRatio + "px";
    context.imageSmoothingQuality = "high";
    cells.forEach((cell, at) => {
      const picture = pictures.get((cell & STATE) >= MAN ? cell | facing << FACING_SHIFT : cell);
      if (!picture) return;
      context.imageSmoothingEnabled = side < 3 * picture.width;
      context.drawImage(picture, at % width * side, Math.floor(at / width) * side, side, side);
    });
  }

  /** @param {number} ms */
  function formatTime(ms) {
    return Math.floor(ms / 3600000) + new Date(ms).toISOString().slice(13, 19);
  }

  /**
   * The keys are English in every language.
   * @param {Level} level @param {number} i
   */
  function reportLevel(level, i) {
    const { line, last, best, ms, restarts, undos, peeked } = progress[i];
    const moves = best || line || last;
    if (!moves && !undos && !peeked) return "";
    return "\n" + level.board + (level.title ? `Title: ${level.title}\n` : "") +
      `Level: ${level.number}\nTime: ${formatTime(ms)}\nRestarts: ${restarts}\nUndos: ${undos}\n` +
      (peeked ? "Peeked: yes\n" : "") +
      (moves ? `\n${best ? "Solution" : "Snapshot"}\n${moves}\n` : "");
  }

  function writeReport() {
    report.textContent = `Collection: ${name}\nReport: Boxwright playtest\n` +
      (tester.value.trim() ? `Tester: ${tester.value.trim()}\n` : "") +
      data.levels.map(reportLevel).join("");
    element("copy").textContent = data.words.copy;
  }

  /** @param {number} i */
  function labelOf(i) {
    const { number, title } = data.levels[i];
    return number + (title && title !== String(number) ? ". " + title : "") +
      (progress[i].best ? " ✓" : "");
  }

  function show() {
    const { line } = replay || game, won = !replay && game.solved;
    element("moves").textContent = String(line.length);
    element("pushes").textContent = String(countPushes(line));
    element("solved").hidden = !won;
    document.body.classList.toggle("won", won);
    list.options[index].text = labelOf(index);
    writeReport();
    cancelAnimationFrame(frameRequest);
    frameRequest = requestAnimationFrame(draw);
  }

  /** Time counts until the level is first solved. */
  function record() {
    const own = progress[index], now = performance.now();
    if (!own.best) own.ms += Math.min(now - lastAction, LONGEST_PAUSE);
    lastAction = now;
    own.line = game.line;
    if (game.solved && (!own.best || (countPushes(game.line) - countPushes(own.best) ||
                                      game.line.length - own.best.length) < 0))
      own.best = game.line;
    keep(keyOf(data.levels[index]), own);
    replay = null;
    show();
  }

  /** @param {string} letters */
  function play(letters) {
    if (!replay && !game.solved) for (const letter of letters) game.move(LETTERS.indexOf(letter));
    record();
  }

  function undo() {
    if (!replay && game.line) {
      progress[index].undos++;
      game = new Game(data.levels[index], game.line.slice(0, -1));
    }
    record();
  }

  function restart() {
    if (!replay && game.line) {
      progress[index].restarts++;
      progress[index].last = game.line;
      game = new Game(data.levels[index], "");
    }
    record();
  }

  function reveal() {
    const level = data.levels[index], line = (level.solution || "").toLowerCase();
    const shown = new Game(level, "");
    if (!progress[index].best) progress[index].peeked = true;
    record();
    replay = shown;
    const timer = setInterval(() => {
      if (replay === shown && shown.move(LETTERS.indexOf(line[shown.line.length]))) show();
      else clearInterval(timer);
    }, REPLAY_STEP);
  }

  /** @param {number} i */
  function openLevel(i) {
    const level = data.levels[i];
    if (!level) return;
    list.selectedIndex = index = i;
    game = new Game(level, progress[i].line);
    replay = null;
    lastAction = performance.now();
    element("notes").textContent =
      [level.author || data.author, level.notes, data.notes].filter(Boolean).join("\n\n");
    element("reveal").hidden = !level.solution;
    element("previous").toggleAttribute("disabled", i === 0);
    element("next").toggleAttribute("disabled", i === data.levels.length - 1);
    keep("level of " + name, level.number);
    show();
  }

  /** @param {number} i */
  function goTo(i) {
    openLevel(i);
    location.replace("#" + data.levels[index].number);
  }

  /** @param {number} number */
  const indexOf = (number) => data.levels.findIndex((level) => level.number === number);
  const addressed = () => indexOf(Number(location.hash.slice(1)));

  /** @param {KeyboardEvent} event */
  function pressKey(event) {
    const key = event.key.toLowerCase();
    const direction = Math.max(["arrowleft", "arrowup", "arrowright", "arrowdown"].indexOf(key),
      ["a", "w", "d", "s"].indexOf(key));
    if (event.target === tester || event.target === report || event.altKey ||
        ((event.ctrlKey || event.metaKey) && key !== "z"))
      return;
    if (direction >= 0) play(LETTERS[direction]);
    else if (["z", "u", "backspace"].includes(key)) undo();
    else if (key === "r") restart();
    else if (key === "pageup") goTo(index - 1);
    else if (key === "pagedown") goTo(index + 1);
    else return;
    event.preventDefault();
  }

  /** @param {PointerEvent} event */
  function tap(event) {
    const frame = canvas.getBoundingClientRect(), side = frame.width / game.width;
    const x = Math.floor((event.clientX - frame.left) / side);
    const y = Math.floor((event.clientY - frame.top) / side);
    if (x >= 0 && x < game.width && y >= 0) play(game.wayTo(y * game.width + x));
  }

  /** @param {PointerEvent} down @param {PointerEvent} up */
  function swipeOrTap(down, up) {
    const dx = up.clientX - down.clientX, dy = up.clientY - down.clientY;
    if (Math.hypot(dx, dy) < LEAST_SWIPE) tap(up);
    else play(Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? "l" : "r") : (dy < 0 ? "u" : "d"));
  }

  function copy() {
    report.select();
    // Unlike navigator.clipboard, this also works on a page that is served without TLS.
    if (document.execCommand("copy")) element("copy").textContent = data.words.copied;
    element("copy").focus();
  }

  function download() {
    const link = document.createElement("a");
    link.href = "data:application/octet-stream," + encodeURIComponent(report.value);
    link.download = `${name} - ${tester.value.trim() || "report"}.sok`;
    link.click();
  }

  /** Each has a canvas of its own, or scaling would blend it with its neighbours. */
  function loadPictures() {
    const art = new Image();
    art.onload = () => {
      data.tiles.forEach((tile, i) => {
        const picture = document.createElement("canvas");
        picture.width = picture.height = art.width;
        /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"))
          .drawImage(art, 0, -i * art.width);
        pictures.set(tile, picture);
      });
      draw();
    };
    art.src = data.art;
  }

  function listen() {
    /** @type {PointerEvent | null} */
    let down = null;
    const stage = element("stage");
    const clicks = { undo, restart, reveal, copy, download,
      previous: () => goTo(index - 1), next: () => goTo(index + 1) };
    for (const [id, action] of Object.entries(clicks)) element(id).onclick = action;
    stage.onpointerdown = (event) => { down = event.button === 0 ? event : null; };
    window.onpointerup = (event) => {
      if (down) swipeOrTap(down, event);
      down = null;
    };
    list.onchange = () => goTo(list.selectedIndex);
    tester.oninput = () => {
      keep("tester", tester.value);
      writeReport();
    };
    window.onkeydown = pressKey;
    window.onresize = draw;
    window.onhashchange = () => { if (addressed() !== index) openLevel(addressed()); };
    document.onvisibilitychange = () => { lastAction = performance.now(); };
  }

  document.documentElement.lang = data.words.language;
  document.title = name;
  element("title").textContent = data.title || "";
  for (const node of document.querySelectorAll("[data-word]"))
    node.textContent = data.words[node.getAttribute("data-word") || ""];
  for (const node of document.querySelectorAll("[data-label]"))
    node.setAttribute("aria-label", data.words[node.getAttribute("data-label") || ""]);
  data.levels.forEach((level, i) => list.add(new Option(labelOf(i))));
  tester.value = recall("tester") || "";
  loadPictures();
  listen();
  openLevel(addressed() >= 0 ? addressed() : Math.max(0, indexOf(recall("level of " + name))));
})();
