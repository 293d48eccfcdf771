// The browser's storage. Other tabs write to it too, so stored values are never cached.
/* global element */
/* exported recall, keep, storedKeys */

const KEY_PREFIX = "boxwright2 ";
/**
 * Values that the browser refused to store. They are kept until the page is closed.
 * @type {Map<string, string>}
 */
const unsaved = new Map();

/** @param {string} key @returns {any} null for what is missing or unreadable */
function recall(key, prefix = KEY_PREFIX) {
  try {
    return JSON.parse(unsaved.get(prefix + key) || localStorage.getItem(prefix + key) || "null");
  } catch (refusal) {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
function keep(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(KEY_PREFIX + key, text);
    unsaved.delete(KEY_PREFIX + key);
  } catch (refusal) {
    unsaved.set(KEY_PREFIX + key, text);
  }
  element("unsaved").hidden = unsaved.size === 0;
}

/** Returns the stored keys that have the prefix, with the prefix removed. */
function storedKeys(prefix = KEY_PREFIX) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix)).sort()
      .map((key) => key.slice(prefix.length));
  } catch (refusal) {
    return [];
  }
}
