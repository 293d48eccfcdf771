// Visits the pages that page.c exports, as testers would. Iframes stand for tabs.
"use strict";

(async () => {
  /** @type {Record<string, string>} */
  const pages = JSON.parse(document.getElementsByTagName("script")[0].textContent || "");
  /** @type {Record<string, string>} */
  const keyNames = { l: "ArrowLeft", u: "ArrowUp", r: "ArrowRight", d: "ArrowDown", z: "z",
    x: "r", "<": "PageUp", ">": "PageDown" };
  const HALL = "#######\n#@ $ .#\n#######\n", ROOM = "######\n#@   #\n# $ .#\n######\n";
  // The tabs read these, through the script that open() adds.
  const browser = { page: "", now: 0, refuses: "" };
  const SETUP = `<script>
    performance.now = () => parent.browser.now;
    const refuse = () => { throw new DOMException("Refused"); };
    if (parent.browser.refuses === "all")
      Object.defineProperty(window, "localStorage", { get: refuse });
    const setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = function (...pair) {
      return parent.browser.refuses ? refuse() : setItem.apply(this, pair);
    };
  <\x2fscript>`;
  Object.assign(window, { browser });

  /** @param {unknown} actual @param {unknown} expected */
  function equal(actual, expected) {
    if (actual !== expected)
      throw new Error(`${JSON.stringify(actual)} is not ${JSON.stringify(expected)}`);
  }

  /** @param {EventTarget} target @param {string} type */
  const next = (target, type) =>
    new Promise((done) => target.addEventListener(type, done, { once: true }));
  /** @param {number} seconds */
  const wait = (seconds) => { browser.now += 1000 * seconds; };

  class Tab {
    /** @param {HTMLIFrameElement} frame */
    constructor(frame) {
      this.frame = frame;
      this.window = /** @type {Window} */ (frame.contentWindow);
    }

    /** @param {string} id */
    element(id) {
      return /** @type {HTMLInputElement} */ (this.window.document.getElementById(id));
    }

    /** @param {string} letters */
    press(letters) {
      for (const letter of letters)
        this.window.dispatchEvent(new KeyboardEvent("keydown", { key: keyNames[letter] }));
      return this;
    }

    /** @param {string} id */
    click(id) {
      this.element(id).focus();
      this.element(id).dispatchEvent(new MouseEvent("click", { detail: 1 }));
      return this;
    }

    /** @param {string} id @param {string} value */
    enter(id, value) {
      this.element(id).value = value;
      for (const type of ["input", "change"]) this.element(id).dispatchEvent(new Event(type));
      return this;
    }

    /** @param {boolean} hidden */
    setHidden(hidden) {
      Object.defineProperty(this.window.document, "hidden", { value: hidden, configurable: true });
      this.window.document.dispatchEvent(new Event("visibilitychange"));
    }

    close() {
      this.frame.remove();
    }

    get report() {
      return this.element("report").value;
    }

    /** @param {string} key @returns {string} its values in the report */
    values(key) {
      return this.report.split("\n").filter((line) => line.startsWith(key + ": "))
        .map((line) => line.slice(key.length + 2)).join();
    }

    /** Each reported level's number and moves. */
    get games() {
      return this.report.split("\nLevel: ").slice(1).map((text) =>
        [parseInt(text), ...(text.match(/^(Solution|Snapshot)\n(.*)/m) || []).slice(1)].join(" "))
        .join();
    }
  }

  /** @param {string} name @param {string} address "srcdoc" for none */
  async function open(name, address = name) {
    const frame = document.createElement("iframe");
    frame.style.cssText = "position: fixed; inset: 0; width: 400px; height: 400px";
    browser.page = pages[name].replace("<main>", SETUP + "<main>");
    if (address === "srcdoc") frame.srcdoc = browser.page;
    else frame.src = "tab.html?" + address;
    await next(document.body.appendChild(frame), "load");
    return new Tab(frame);
  }

  /** @param {string} key @param {unknown} value */
  const storeAsReleased = (key, value) =>
    localStorage.setItem("boxwright " + key, JSON.stringify(value));

  function playReleasedPage() {
    storeAsReleased("Set\nHall\n" + HALL,
      { line: "rRR", last: "", best: "rRR", ms: 61000.5, restarts: 0, undos: 2, peeked: true });
    storeAsReleased("Set\nRoom\n" + ROOM,
      { line: "d", last: "rrrd", best: "", ms: 9000, restarts: 1, undos: 0, peeked: false });
    storeAsReleased("tester", "Ann");
    storeAsReleased("level of Set", 2);
  }

  /** @type {Record<string, () => Promise<void>>} */
  const visits = {
    async "a second tab keeps the first one's win"() {
      const first = await open("set"), second = await open("set");
      first.press("rrr");
      second.press("lxr");
      equal(second.games, "1 Solution rRR");
      equal((await open("set")).games, "1 Solution rRR");
    },

    async "a tab shows what another has played"() {
      const first = await open("set"), second = await open("set");
      first.press(">drr");
      while (second.games !== "2 Solution dRR") await next(second.window, "storage");
      equal(second.element("levels").children[1].textContent, "2. Room ✓");
    },

    async "progress follows renamed and moved levels"() {
      (await open("set")).press("rrr>d").close();
      const renamed = await open("renamed");
      equal(renamed.games, "2 Snapshot d,3 Solution rRR");
      equal(renamed.element("levels").value, "2. Chamber");
    },

    async "a page is known by its address or its name alone"() {
      (await open("set")).press("rrr").close();
      equal((await open("other", "set")).games, "1 Solution rRR");
      equal((await open("rewritten")).games, "1 Solution rRR");
    },

    async "an edited level starts afresh, and an absent one is kept"() {
      (await open("set")).press(">d").close();
      equal((await open("rewritten", "set")).games, "");
      equal((await open("set")).games, "2 Snapshot d");
    },

    async "an unrelated page with one of the boards shares nothing"() {
      (await open("set")).press("rrr");
      equal((await open("other")).games, "");
      equal((await open("other", "srcdoc")).games, "");
    },

    async "levels with one board share nothing"() {
      (await open("twins")).press("r>rrr").close();
      equal((await open("twins")).games, "1 Snapshot r,2 Solution rRR");
      equal((await open("shifted twins")).games, "2 Snapshot r,3 Solution rRR");
      equal((await open("named twins")).games, "1 Snapshot r,2 Solution rRR");
      equal((await open("swapped twins", "named twins")).games, "1 Solution rRR,2 Snapshot r");
    },

    async "refused storage is said, and play goes on"() {
      browser.refuses = "all";
      const tab = (await open("set")).press("rrr>d").enter("name", "Ann");
      equal(tab.element("unsaved").hidden, false);
      equal(tab.games, "1 Solution rRR,2 Snapshot d");
      equal(tab.values("Tester"), "Ann");
    },

    async "storage that fills up is said"() {
      const tab = await open("set");
      equal(tab.press("r").element("unsaved").hidden, true);
      browser.refuses = "writes";
      equal(tab.press("r").element("unsaved").hidden, false);
      browser.refuses = "";
      equal(tab.press("r").element("unsaved").hidden, true);
      equal((await open("set")).games, "1 Solution rRR");
    },

    async "unreadable storage is as none"() {
      (await open("set")).press("r").enter("name", "Ann").close();
      for (const key of Object.keys(localStorage)) localStorage.setItem(key, "{");
      equal((await open("set")).press("rrr").games, "1 Solution rRR");
    },

    async "Undo takes back restarts, also on the next visit"() {
      (await open("set")).press(">rrdxdxx").close();
      const tab = await open("set");
      equal(tab.values("Restarts"), "2");
      equal(tab.press("z").element("moves").textContent, "1");
      equal(tab.press("zz").element("moves").textContent, "3");
      equal(tab.values("Restarts"), "0");
    },

    async "the longest attempt is reported"() {
      const tab = await open("set");
      equal(tab.press(">rrdxdxr").games, "2 Snapshot rrd");
      equal(tab.press("rrdl").games, "2 Snapshot rrrdl");
      equal(tab.press("zzzzzd").games, "2 Snapshot rrrdl");
    },

    async "no button is left for Enter to press"() {
      const tab = (await open("set")).press("r"), { document } = tab.window;
      for (const id of ["restart", "undo", "next"]) {
        tab.click(id);
        equal(document.activeElement, document.body);
      }
      tab.element("restart").focus();
      tab.element("restart").click();
      equal(document.activeElement, tab.element("restart"));
      tab.press("r");
      equal(document.activeElement, document.body);
    },

    async "thinking counts, however the level is left"() {
      const tab = (await open("set")).press("r");
      wait(40);
      tab.press("><");
      wait(10);
      equal(tab.click("copy").values("Time"), "0:00:50");
      wait(5);
      tab.close();
      equal((await open("set")).values("Time"), "0:00:55");
    },

    async "time away, long pauses and time after a win do not count"() {
      const tab = (await open("set")).press("r");
      wait(2);
      tab.setHidden(true);
      wait(100);
      tab.setHidden(false);
      wait(1000);
      tab.press("rr");
      wait(100);
      equal(tab.press("x").values("Time"), "0:05:02");
    },

    async "two tabs count the same time once"() {
      const first = await open("set"), second = await open("set");
      wait(20);
      first.press("r");
      equal(second.press("r").values("Time"), "0:00:20");
    },

    async "a studied level is reported, and one paged past is not"() {
      const tab = await open("set");
      for (const key of "><><><>") {
        wait(2);
        tab.press(key);
      }
      wait(30);
      equal(tab.press("<").report, "Collection: Set\nReport: Boxwright playtest\n\n" + ROOM +
        "Title: Room\nLevel: 2\nTime: 0:00:30\nRestarts: 0\nUndos: 0\n");
    },

    async "a corrected name keeps its games"() {
      const tab = (await open("set")).press("rrr").enter("name", "Amn").enter("name", "Ann");
      equal(tab.values("Tester"), "Amn");
      tab.click("rename").close();
      const again = await open("set");
      equal(again.values("Tester"), "Ann");
      equal(again.games, "1 Solution rRR");
    },

    async "a first name is kept while it is still being typed"() {
      const tab = await open("set");
      tab.element("name").value = "Ann";
      tab.element("name").dispatchEvent(new Event("input"));
      equal(tab.values("Tester"), "Ann");
      tab.close();
      equal((await open("set")).values("Tester"), "Ann");
    },

    async "each tester has games of their own"() {
      const tab = (await open("set")).enter("name", "Ann").press("rrr");
      equal(tab.enter("name", "").enter("name", "Bob").click("newTester").games, "");
      tab.press(">d").close();
      const again = await open("set");
      equal(again.values("Tester"), "Bob");
      equal(again.games, "2 Snapshot d");
      equal(again.enter("testers", "New Tester").games, "");
      equal(again.values("Tester"), "");
      equal(again.enter("name", "Bob").games, "2 Snapshot d");
      equal(again.enter("testers", "Tester 1").games, "1 Solution rRR");
    },

    async "Solution asks before it marks"() {
      const tab = (await open("set")).click("reveal");
      equal(tab.window.document.activeElement, tab.element("cancel"));
      tab.element("peek").dispatchEvent(new MouseEvent("click", { detail: 2 }));
      equal(tab.press("r").click("cancel").games, "");
      equal(tab.click("reveal").click("peek").values("Peeked"), "yes");
    },

    async "Solution neither asks nor marks after a win"() {
      const tab = (await open("set")).press("rrr").click("reveal");
      equal(tab.element("question").hasAttribute("open"), false);
      equal(tab.values("Peeked"), "");
    },

    async "the address names the level"() {
      const tab = await open("renamed", "renamed#3");
      equal(tab.element("levels").value, "3. Corridor");
      equal(tab.click("previous").window.location.hash, "#2");
    },

    async "a srcdoc iframe stays on its page"() {
      const tab = await open("set", "srcdoc");
      let leaves = false;
      tab.window.onbeforeunload = () => { leaves = true; };
      tab.click("next");
      await open("other");
      equal(leaves, false);
      equal(tab.window.location.href, "about:srcdoc");
      equal(tab.element("levels").value, "2. Room");
    },

    async "an open edge is walled, and keeps its released progress"() {
      storeAsReleased("Boxwright\n\n#####\n@-$-.\n#####\n",
        { line: "rR", last: "", best: "", ms: 0, restarts: 0, undos: 0, peeked: false });
      const tab = (await open("open")).press("r");
      equal(tab.report.split("\n\n")[1].split("Level")[0], "#######\n#@ $ .#\n#######\n");
      equal(tab.games, "1 Solution rRR");
    },

    async "the released page's progress is taken over, once"() {
      playReleasedPage();
      (await open("set")).close();
      const tab = await open("set");
      equal(tab.report, "Collection: Set\nReport: Boxwright playtest\nTester: Ann\n\n" + HALL +
        "Title: Hall\nLevel: 1\nTime: 0:01:01\nRestarts: 0\nUndos: 2\nPeeked: yes\n\n" +
        "Solution\nrRR\n\n" + ROOM +
        "Title: Room\nLevel: 2\nTime: 0:00:09\nRestarts: 1\nUndos: 0\n\nSnapshot\nrrrd\n");
      equal(tab.element("levels").value, "2. Room");
      equal(tab.element("moves").textContent, "1");
      tab.enter("testers", "New Tester").close();
      equal((await open("set")).games, "");
    },

    async "the released page's progress follows a renaming, and no unrelated page"() {
      playReleasedPage();
      equal((await open("other")).games, "");
      equal((await open("renamed")).games, "2 Snapshot rrrd,3 Solution rRR");
    },

    async "a later win on the released page is taken over too"() {
      playReleasedPage();
      (await open("set")).close();
      storeAsReleased("Set\nRoom\n" + ROOM,
        { line: "dRR", last: "", best: "dRR", ms: 9000, restarts: 1, undos: 0, peeked: false });
      equal((await open("set")).games, "1 Solution rRR,2 Solution dRR");
    },
  };

  let failures = "";
  for (const [name, visit] of Object.entries(visits)) {
    // Shown if this visit never ends.
    document.title = `RESULT|${failures}${name}: unfinished|`;
    await visit().catch((error) => { failures += `${name}: ${error.stack}\n`; });
    for (const frame of document.querySelectorAll("iframe")) frame.remove();
    localStorage.clear();
    browser.refuses = "";
  }
  document.documentElement.textContent = `RESULT|${failures}|`;
})();
