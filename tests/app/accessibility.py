"""Walks the AT-SPI tree of the running editor, as a screen reader would."""

import os
import re
import subprocess
import sys
import tempfile
import time

import pyatspi

CONTROLS = {
    "check box", "check menu item", "combo box", "entry", "list item", "menu item", "page tab",
    "progress bar", "push button", "button", "radio button", "radio menu item", "slider",
    "spin button", "text", "toggle button",
}
SAMPLE = os.path.join(os.environ["G_TEST_SRCDIR"], "..", "levels", "tutorial.boxw")


def wait_for(what, find):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        try:
            if found := find():
                return found
        except Exception:  # The tree changed while it was being read.
            pass
        time.sleep(0.1)
    sys.exit(f"Waited in vain for {what}")


def walk(node, path=""):
    node.clear_cache()
    path = f"{path}/{node.getRoleName()}"
    yield node, path
    for child in node:
        if child is not None:
            yield from walk(child, path)


def nodes():
    return [entry for program in pyatspi.Registry.getDesktop(0) for entry in walk(program)]


def named(name):
    return next(([node] for node, _ in nodes() if node.name.replace("_", "") == name), None)


def shown(name):
    return any(node.getState().contains(pyatspi.STATE_VISIBLE) for node in named(name) or [])


def keys(*names):
    subprocess.run(["xdotool", "key", *names], check=True)


def wait_for_focus(title):
    wait_for(title, lambda: title in subprocess.run(
        ["xdotool", "getwindowfocus", "getwindowname"], capture_output=True, text=True).stdout)


def unnamed_controls():
    controls = [(node, path) for node, path in nodes() if node.getRoleName() in CONTROLS]
    assert len(controls) > 20
    return [[f"{path}: “{node.name}”" for node, path in controls
             if not node.name.strip() or re.match(r"(Gtk|Adw|Bw)[A-Z]", node.name)]]


results = []


def report(name, faults):
    results.append(not faults)
    print("not ok" if faults else "ok", len(results), name)
    for fault in faults:
        print("#", fault)


def focused_window():
    return subprocess.run(["xdotool", "getwindowfocus"], capture_output=True, text=True).stdout


def is_in_main_window(node):
    while node.parent.getRoleName() != "application":
        node = node.parent
    return node.getIndexInParent() == 0


def check_names(name, opener, landmark, closes=True):
    main = focused_window()
    keys(opener)
    found = wait_for(landmark, lambda: named(landmark))[0]
    report(f"names in {name}", wait_for("the tree", unnamed_controls)[0])
    if closes:
        wait_for(f"the focus in {name}", lambda: is_in_main_window(found) or focused_window() != main)
        keys("Escape")
        wait_for(f"{name} to close", lambda: not shown(landmark) and focused_window() == main)


def check_board(name, pressed, expected):
    keys(*pressed)
    wait_for(expected, lambda: expected in named("Board")[0].description)
    report(name, [])


editor = subprocess.Popen([os.environ["BW_TEST_EDITOR"], SAMPLE], stdout=subprocess.DEVNULL)
try:
    wait_for_focus("tutorial.boxw")
    check_board("the cursor's cell", ["Down", "Down", "Right"], "[1, 2] Man")
    check_board("a refused move", ["F5", "Left"], "A wall is in the way")
    check_board("a push", ["Right", "Right"], "Pushed a box")
    check_names("the playtest", "F6", "Next Push", closes=False)
    check_names("the window", "F5", "牆 Wall (3)", closes=False)
    keys("F12")
    wait_for("the overview", lambda: named("Thumbnails"))
    report("names in the grid", wait_for("the tree", unnamed_controls)[0])
    keys("ctrl+f", "Tab", "Tab", "Tab", "Right", "space")
    wait_for("the table", lambda: any(node.name == "Pushes" and "button" in path for node, path in nodes()))
    report("names in the table", wait_for("the tree", unnamed_controls)[0])
    keys("F6")
    check_names("the export dialog", "ctrl+e", "Export…")
    check_names("the resize dialog", "ctrl+r", "Top left")
    check_names("the preferences", "ctrl+comma", "Follow the system")
    check_names("the help", "F1", "Painting")
    check_names("the main menu", "F10", "About Boxwright")
    for name, landmark in (("letters.txt", "“X”: Wall"), ("board.png", "The picture and its grid")):
        path = os.path.join(os.environ["G_TEST_SRCDIR"], "samples", "foreign", name)
        with tempfile.TemporaryDirectory() as folder:
            if name.endswith(".png"):
                path = os.path.join(folder, name)
                subprocess.run([os.environ["BW_TEST_CLI"], "render", SAMPLE, path, "--level", "1"], check=True, stdout=subprocess.DEVNULL)
            main = focused_window()
            subprocess.run([os.environ["BW_TEST_EDITOR"], path], check=True)
            wait_for(landmark, lambda: named(landmark) and focused_window() != main)
            report(f"names in the import of {name}", wait_for("the tree", unnamed_controls)[0])
            keys("Escape")
            wait_for("the import to close", lambda: not shown(landmark) and focused_window() == main)
finally:
    editor.kill()
print(f"1..{len(results)}")
sys.exit(not all(results))
