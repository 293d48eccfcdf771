// Asks in a dialog of the page's own, since a sandboxed iframe may not call confirm().
/* global data, element */
/* exported ask */

const question = /** @type {HTMLDialogElement} */ (element("question"));

/**
 * Cancel is always an answer, and has the focus.
 * @param {string} word @param {Record<string, () => void>} answers by their words
 */
function ask(word, answers) {
  const buttons = Object.entries({ cancel: () => {}, ...answers }).map(([id, action]) => {
    const button = document.createElement("button");
    button.id = id;
    button.textContent = data.words[id];
    button.onclick = (event) => {
      // The second click of a double click was meant for the button that asked.
      if (event.detail > 1) return;
      question.close();
      action();
    };
    return button;
  });
  element("asked").textContent = data.words[word];
  element("answers").replaceChildren(...buttons);
  question.showModal();
}
