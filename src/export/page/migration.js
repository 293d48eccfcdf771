// Copies progress that older pages stored, in the first format, to the first tester. Its keys are
// "tester", "level of NAME", and for each level the collection's name, its title and its board.
// They are not removed, since such a page may still be in use.
/* global data, pageName, recall, storedKeys, areRelated, inheritIds, progressOf, changeProgress,
   lastOpened, longerOf, recordWin, testerNames, nameTester */
/* exported migrate */

const FIRST_KEY_PREFIX = "boxwright ";

/** @returns {Outline[]} of the levels played, with their keys as ids; this page's name is first */
function firstFormatOutlines() {
  /** @type {Map<string, Entry[]>} */
  const pages = new Map([[pageName, []]]);
  for (const id of storedKeys(FIRST_KEY_PREFIX)) {
    const [name, title, ...rows] = id.split("\n"), levels = pages.get(name) || [];
    if (rows.length === 0) continue;
    levels.push({ id, board: rows.join("\n"), title, number: 0 });
    pages.set(name, levels);
  }
  return Array.from(pages, ([name, levels]) => ({ name, address: "", levels }));
}

/**
 * This runs at every visit, so a second time must add nothing.
 * @param {Progress} progress @param {string} key
 */
function migrateLevel(progress, key) {
  const { line = "", last = "", best = "", ms = 0, restarts = 0, undos = 0, peeked = false } =
    recall(key, FIRST_KEY_PREFIX) || {};
  if (!progress.migrated) {
    progress.migrated = key;
    progress.line = progress.line || line;
    progress.beforeUndo = progress.beforeUndo || line;
    progress.ms += ms;
    progress.restarts += restarts;
    progress.undos += undos;
    if (last) progress.restarted.unshift(last);
  }
  if (best) recordWin(progress, best);
  progress.longest = [line, last].reduce(longerOf, progress.longest);
  progress.peeked = progress.peeked || peeked;
}

function migrate() {
  const levels = data.levels.map(({ board, openBoard, title = "", number }, i) =>
    ({ id: progressOf(0, i).migrated, board: openBoard || board, title, number }));
  const related = firstFormatOutlines()
    .filter((other) => areRelated({ name: pageName, address: "", levels }, other));
  for (const other of related) inheritIds(levels, other.levels);
  levels.forEach(({ id }, i) => {
    if (id) changeProgress(0, i, (progress) => migrateLevel(progress, id));
  });

  const number = related.map(({ name }) => recall("level of " + name, FIRST_KEY_PREFIX))
    .find(Boolean);
  const index = levels.findIndex((level) => level.number === number);
  if (index >= 0 && !lastOpened(0).opened)
    changeProgress(0, index, (progress) => { progress.opened = 1; });

  const name = String(recall("tester", FIRST_KEY_PREFIX) || "").trim();
  if (name && testerNames()[0] === null) nameTester(0, name);
}
