// Joins the page's controls to the game, the stored progress and the report.
/* global data, element, pageName, pageAddress, Game, LETTERS, countPushes, drawBoard, loadPictures,
   cellUnder, progressOf, changeProgress, isTried, recordWin, takeBack, startOver, lastOpened,
   testerNames, nameTester, addTester, lastTester, keepLastTester, migrate, Clock, formatReport,
   question, ask */

(() => {
  const LEAST_SWIPE = 24, REPLAY_STEP = 140, CLOCK_STEP = 1000;
  const list = /** @type {HTMLSelectElement} */ (element("levels"));
  const testers = /** @type {HTMLSelectElement} */ (element("testers"));
  const nameField = /** @type {HTMLInputElement} */ (element("name"));
  const report = /** @type {HTMLTextAreaElement} */ (element("report"));

  let tester = lastTester(), index = 0, frameRequest = 0;
  let isBoardInView = true, isNameEdited = false;
  let clock = new Clock(0, false);
  /**
   * The designer's solution while it is shown.
   * @type {Game | null}
   */
  let replay = null;

  const currentGame = () => new Game(data.levels[index], progressOf(tester, index).line);
  const allProgress = () => data.levels.map((level, i) => progressOf(tester, i));
  const draw = () => drawBoard(replay || currentGame());
  const isUnnamed = () => testerNames()[tester] === null;
  /** A name that replaces another may be a new tester's, so it counts only after commitName(). */
  const reportedName = () =>
    isNameEdited && isUnnamed() ? nameField.value.trim() : testerNames()[tester] || "";

  function writeReport() {
    const progress = allProgress();
    progress[index].ms = clock.read(progress[index]);
    const text = formatReport(reportedName(), progress);
    // Writing the same text would still clear the selection.
    if (text !== report.textContent) report.textContent = text;
  }

  /** @param {number} i */
  function labelOf(i) {
    const { number, title } = data.levels[i];
    return number + (title && title !== String(number) ? ". " + title : "") +
      (progressOf(tester, i).best ? " ✓" : "");
  }

  function show() {
    const { line, solved } = replay || currentGame(), won = !replay && solved;
    element("moves").textContent = String(line.length);
    element("pushes").textContent = String(countPushes(line));
    element("solved").hidden = !won;
    document.body.classList.toggle("won", won);
    list.options[index].text = labelOf(index);
    writeReport();
    cancelAnimationFrame(frameRequest);
    frameRequest = requestAnimationFrame(draw);
  }

  function showTesters() {
    const names = testerNames();
    const labels = names.map((name, i) => name || data.words.unnamed.replace("%u", String(i + 1)));
    testers.replaceChildren(...[...labels, data.words.newTester].map((text) => new Option(text)));
    testers.selectedIndex = tester;
    if (!isNameEdited) nameField.value = names[tester] || "";
  }

  function showLists() {
    showTesters();
    data.levels.forEach((level, i) => {
      const label = labelOf(i);
      if (list.options[i].text !== label) list.options[i].text = label;
    });
  }

  /** @param {EventTarget | null} target */
  const isTextField = (target) => target === nameField || target === report;

  /**
   * Stores the time so far, and any other change to the open level's progress.
   * @param {(progress: Progress) => void} [change]
   */
  function record(change) {
    const isWatched = !document.hidden && isBoardInView &&
      !(document.hasFocus() && isTextField(document.activeElement));
    changeProgress(tester, index, (progress) => {
      progress.ms = clock.read(progress);
      if (change) change(progress);
      clock = new Clock(progress.ms, isWatched);
    });
    show();
  }

  /**
   * Runs an action of the player's. While the solution is shown, it only stops that replay.
   * @param {(progress: Progress) => void} action
   */
  function act(action) {
    const wasReplaying = replay !== null;
    replay = null;
    element("copy").textContent = data.words.copy;
    record(wasReplaying ? undefined : action);
  }

  /** @param {string} letters */
  function play(letters) {
    act((progress) => {
      const game = new Game(data.levels[index], progress.line);
      if (!game.solved) for (const letter of letters) game.move(LETTERS.indexOf(letter));
      if (game.line !== progress.line) progress.line = progress.beforeUndo = game.line;
      if (game.solved) recordWin(progress, game.line);
    });
  }

  const undo = () => act(takeBack);
  const restart = () => act(startOver);

  function showSolution() {
    const level = data.levels[index], line = (level.solution || "").toLowerCase();
    const shown = replay = new Game(level, "");
    record((progress) => { progress.peeked = progress.peeked || !progress.best; });
    const timer = setInterval(() => {
      if (replay === shown && shown.move(LETTERS.indexOf(line[shown.line.length]))) show();
      else clearInterval(timer);
    }, REPLAY_STEP);
  }

  function reveal() {
    const { best, peeked } = progressOf(tester, index);
    if (best || peeked) showSolution();
    else ask("peekQuestion", { peek: showSolution });
  }

  /** @param {number} i @param {number} player the tester who plays it */
  function openLevel(i, player = tester) {
    const level = data.levels[i];
    if (!level) return;
    if (clock.runs) record();
    question.close();
    tester = player;
    list.selectedIndex = index = i;
    replay = null;
    clock = new Clock(0, false);
    element("notes").textContent =
      [level.author || data.author, level.notes, data.notes].filter(Boolean).join("\n\n");
    element("reveal").hidden = !level.solution;
    element("previous").toggleAttribute("disabled", i === 0);
    element("next").toggleAttribute("disabled", i === data.levels.length - 1);
    act((progress) => {
      progress.opened = lastOpened(tester).opened + 1;
      // Time on a level that was only looked at is not carried over to the next visit.
      if (!isTried(progress)) progress.ms = 0;
    });
  }

  /** @param {number} i */
  function goTo(i, player = tester) {
    openLevel(i, player);
    // A bare "#3" would be taken as relative to the page around an iframe.
    if (pageAddress) location.replace(`${pageAddress}#${data.levels[index].number}`);
  }

  const addressed = () =>
    data.levels.findIndex(({ number }) => number === Number(location.hash.slice(1)));

  /** @param {number} next */
  function changeTester(next) {
    keepLastTester(next);
    goTo(lastOpened(next).index, next);
    showLists();
  }

  function chooseTester() {
    const isNew = testers.selectedIndex === testers.length - 1;
    changeTester(isNew ? addTester(null) : testers.selectedIndex);
  }

  /** @param {string} name */
  function rename(name) {
    nameTester(tester, name);
    showTesters();
    writeReport();
  }

  function commitName() {
    const name = nameField.value.trim(), names = testerNames();
    const namesake = name ? names.indexOf(name) : -1;
    isNameEdited = false;
    showTesters();
    if (name === (names[tester] || "")) return;
    if (namesake >= 0 && !(isUnnamed() && allProgress().some(isTried))) changeTester(namesake);
    else if (isUnnamed() || !name) rename(name);
    else ask("nameQuestion", {
      rename: () => rename(name),
      newTester: () => changeTester(addTester(name)),
    });
  }

  /** Keeps Enter and Space from pressing the last used button again in the middle of a game. */
  function releaseFocus() {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  /** @param {KeyboardEvent} event */
  function pressKey(event) {
    const key = event.key.toLowerCase();
    const direction = Math.max(["arrowleft", "arrowup", "arrowright", "arrowdown"].indexOf(key),
      ["a", "w", "d", "s"].indexOf(key));
    if (event.target === nameField && key === "enter" && !event.isComposing) nameField.blur();
    else if (isTextField(event.target) || question.open || event.altKey ||
             ((event.ctrlKey || event.metaKey) && key !== "z"))
      return;
    else if (direction >= 0) play(LETTERS[direction]);
    else if (["z", "u", "backspace"].includes(key)) undo();
    else if (key === "r") restart();
    else if (key === "pageup") goTo(index - 1);
    else if (key === "pagedown") goTo(index + 1);
    else return;
    if (!question.open) releaseFocus();
    event.preventDefault();
  }

  /** @param {PointerEvent} event */
  function tap(event) {
    const game = currentGame(), cell = cellUnder(event, game);
    if (cell !== null) play(game.wayTo(cell));
  }

  /** @param {PointerEvent} down @param {PointerEvent} up */
  function swipeOrTap(down, up) {
    const dx = up.clientX - down.clientX, dy = up.clientY - down.clientY;
    if (Math.hypot(dx, dy) < LEAST_SWIPE) tap(up);
    else play(Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? "l" : "r") : (dy < 0 ? "u" : "d"));
  }

  function copy() {
    record();
    report.select();
    // Unlike navigator.clipboard, this also works on a page that is served without TLS.
    if (document.execCommand("copy")) element("copy").textContent = data.words.copied;
    element("copy").focus();
  }

  function download() {
    const link = document.createElement("a");
    record();
    link.href = "data:application/octet-stream," + encodeURIComponent(report.value);
    link.download = `${pageName} - ${reportedName() || "report"}.sok`;
    link.click();
  }

  function listenToControls() {
    /** @type {PointerEvent | null} */
    let down = null;
    const clicks = { undo, restart, reveal, copy, download,
      previous: () => goTo(index - 1), next: () => goTo(index + 1) };
    for (const [id, action] of Object.entries(clicks)) {
      element(id).onclick = (event) => {
        // A button that was pressed by key keeps the focus until the next move.
        if (event.detail > 0) releaseFocus();
        if (!question.open) action();
      };
    }
    element("stage").onpointerdown = (event) => {
      releaseFocus();
      down = event.button === 0 && !question.open ? event : null;
    };
    window.onpointerup = (event) => {
      if (down) swipeOrTap(down, event);
      down = null;
    };
    window.onkeydown = pressKey;
    list.onchange = () => goTo(list.selectedIndex);
    testers.onchange = chooseTester;
    nameField.onchange = commitName;
    nameField.oninput = () => {
      isNameEdited = true;
      element("copy").textContent = data.words.copy;
      writeReport();
    };
  }

  function listenToBrowser() {
    const stage = element("stage");
    // The clock stops and starts with these.
    for (const field of [nameField, report]) field.onfocus = field.onblur = () => record();
    new IntersectionObserver((entries) => {
      const wasInView = isBoardInView;
      isBoardInView = entries[entries.length - 1].isIntersecting;
      if (isBoardInView !== wasInView) record();
    }).observe(stage);
    document.onvisibilitychange = window.onpagehide = () => {
      if (isNameEdited && isUnnamed()) commitName();
      record();
    };
    setInterval(() => { if (clock.runs) writeReport(); }, CLOCK_STEP);
    window.onstorage = () => {
      showLists();
      show();
    };
    window.onhashchange = () => { if (addressed() !== index) openLevel(addressed()); };
    new ResizeObserver(draw).observe(stage);
  }

  document.documentElement.lang = data.words.language;
  document.title = pageName;
  element("title").textContent = data.title || "";
  for (const node of document.querySelectorAll("[data-word]"))
    node.textContent = data.words[node.getAttribute("data-word") || ""];
  for (const node of document.querySelectorAll("[data-label]"))
    node.setAttribute("aria-label", data.words[node.getAttribute("data-label") || ""]);
  migrate();
  data.levels.forEach((level, i) => list.add(new Option(labelOf(i))));
  showTesters();
  loadPictures(draw);
  listenToControls();
  listenToBrowser();
  openLevel(addressed() >= 0 ? addressed() : lastOpened(tester).index);
})();
