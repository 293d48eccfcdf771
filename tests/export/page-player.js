// Follows a page's own script, and plays it as page.c says: a line of keys for each level.
"use strict";

(() => {
  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @param {string} key */
  const press = (key) => window.dispatchEvent(new KeyboardEvent("keydown", { key }));
  /** @type {Record<string, string>} */
  const keys = { l: "ArrowLeft", u: "ArrowUp", r: "ArrowRight", d: "ArrowDown", z: "z", x: "r" };
  /** @type {Record<string, number[]>} */
  const swipes = { l: [-50, 9], u: [9, -50], r: [50, 9], d: [9, 50] };
  let result = "";

  for (const line of (element("keys").textContent || "").trim().split("\n")) {
    Array.from(line).forEach((letter, i) => {
      if (i % 2 || !swipes[letter]) {
        press(keys[letter]);
        return;
      }
      const [clientX, clientY] = swipes[letter];
      element("stage").dispatchEvent(new PointerEvent("pointerdown"));
      window.dispatchEvent(new PointerEvent("pointerup", { clientX, clientY }));
    });
    result += `${element("moves").textContent} ${element("pushes").textContent} ` +
      `${Number(!element("solved").hidden)},`;
    press("PageDown");
  }
  document.documentElement.textContent =
    `RESULT|${result}|${encodeURIComponent(element("report").textContent || "")}|`;
})();
