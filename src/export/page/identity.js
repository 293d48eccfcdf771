// Recognizes levels from one export to the next. Names and numbers may change, and all pages of a
// site share one storage, so each page leaves an outline of itself there for later ones to compare.
/* global data, pageAddress, recall, keep, storedKeys */
/* exported identifyLevels */

/**
 * @typedef {{id: string, board: string, title: string, number: number}} Entry A level in an
 *   outline. Equal boards have an equal `board`.
 * @typedef {{name: string, address: string, levels: Entry[]}} Outline
 */

/** @param {Entry[]} entries @param {(entry: Entry) => string} keyOf */
function groupEntries(entries, keyOf) {
  /** @type {Map<string, Entry[]>} */
  const groups = new Map();
  for (const entry of entries) {
    const group = groups.get(keyOf(entry)) || [];
    group.push(entry);
    groups.set(keyOf(entry), group);
  }
  return groups;
}

/**
 * Whether the two are exports of one collection.
 * @param {Outline} a @param {Outline} b
 */
function areRelated(a, b) {
  if ((a.name && a.name === b.name) || (a.address && a.address === b.address)) return true;
  const [ours, theirs] = [a, b].map(({ levels }) => new Map(levels.map((e) => [e.board, e.title])));
  const shared = [...ours.keys()].filter((board) => theirs.has(board));
  if (2 * shared.length <= Math.min(ours.size, theirs.size)) return false;
  // If they share only one board, under different titles, it is more likely a borrowed level,
  // unless neither has any other.
  return shared.length > 1 || ours.get(shared[0]) === theirs.get(shared[0]) ||
    ours.size === theirs.size;
}

/**
 * Gives each of `levels` that has no id yet the id of a `known` level with the same board. No id
 * is given twice. Levels with equal boards are told apart by title, or else by position.
 * @param {Entry[]} levels @param {Entry[]} known
 */
function inheritIds(levels, known) {
  const taken = new Set(levels.map(({ id }) => id));
  /** @param {Entry} level @param {(entry: Entry) => boolean} fits @param {Entry[]} candidates */
  const inherit = (level, fits, candidates) => {
    const match = !level.id && candidates.find((entry) => !taken.has(entry.id) && fits(entry));
    if (match) taken.add(level.id = match.id);
  };
  /** @type {((entry: Entry) => string)[]} */
  const groupings = [({ board, title }) => `${board}\n${title}`, ({ board }) => board];
  for (const keyOf of groupings) {
    const free = groupEntries(known.filter(({ id }) => !taken.has(id)), keyOf);
    for (const [key, group] of groupEntries(levels.filter(({ id }) => !id), keyOf)) {
      const candidates = (free.get(key) || []).sort((a, b) => a.number - b.number);
      // Inserting a level shifts the numbers after it. So levels are matched in order, and by
      // number only if the two groups differ in size.
      if (candidates.length !== group.length)
        for (const level of group) inherit(level, (e) => e.number === level.number, candidates);
      for (const level of group) inherit(level, () => true, candidates);
    }
  }
}

/** @returns {string[]} for each level, the id that its progress is stored under */
function identifyLevels() {
  /** @type {Outline} */
  const own = {
    name: data.title || "",
    address: pageAddress || data.checksum,
    levels: data.levels.map(({ checksum, title = "", number }) =>
      ({ id: "", board: checksum, title, number })),
  };
  const ownKey = `outline ${own.name}\n${own.address}`;
  /** @type {(Outline & {written: number})[]} */
  const related = storedKeys().filter((key) => key.startsWith("outline ")).map((key) => recall(key))
    .filter((other) => other && Array.isArray(other.levels) && areRelated(own, other))
    .sort((a, b) => b.written - a.written);
  const earlier = related.find(({ name, address }) => name === own.name && address === own.address);
  for (const other of earlier ? [earlier, ...related] : related)
    inheritIds(own.levels, other.levels);
  // New ids are not random, so that two tabs that open at the same time choose the same ones.
  for (const level of own.levels) level.id = level.id || `${data.checksum}-${level.number}`;

  const ids = own.levels.map(({ id }) => id), present = new Set(ids);
  // A level that this export lacks may be back in the next.
  const absent = earlier ? earlier.levels.filter(({ id }) => !present.has(id)) : [];
  keep(ownKey, { ...own, levels: own.levels.concat(absent), written: Date.now() });
  return ids;
}
