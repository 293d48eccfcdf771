// The people who play in this browser. Each is known by an index, so a name may change.
/* global recall, keep */
/* exported testerNames, nameTester, addTester, lastTester, keepLastTester */

/** @returns {(string | null)[]} null for one who has never given a name */
function testerNames() {
  const names = recall("testers");
  return Array.isArray(names) && names.length > 0 ? names : [null];
}

/** @param {number} tester @param {string | null} name */
function nameTester(tester, name) {
  const names = testerNames();
  names[tester] = name;
  keep("testers", names);
}

/** @param {string | null} name */
function addTester(name) {
  const tester = testerNames().length;
  nameTester(tester, name);
  return tester;
}

function lastTester() {
  const tester = Number(recall("last tester"));
  return tester in testerNames() ? tester : 0;
}

/** @param {number} tester */
const keepLastTester = (tester) => keep("last tester", tester);
