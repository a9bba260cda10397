// Buttons that say a line, and rows of buttons to choose among.

import { h } from "../lib/dom.js";

/** The second tap of a double tap is dropped: by then the button under the finger may be the next player's. */
export function onFirstTap(act = () => {}) {
  return (event) => (event.detail > 1 ? event.preventDefault() : act());
}

/** One of a seat's options goes as a move, and anything else as a line. */
export function sayButton(selector, session, { line, seat, label }, ...content) {
  const onclick = onFirstTap(() => (seat ? session.move({ who: seat, choice: line }) : session.say(line)));
  return h(selector, { onclick, "data-key": line, "aria-label": label }, ...content);
}

/** A row of buttons of which one is pressed. */
export function switcher(label, names, chosen, choose) {
  return h(
    "div.switcher",
    { role: "group", "aria-label": label },
    h("span.note", { "aria-hidden": true }, label),
    names.map((name) =>
      h(
        "button.chip",
        { "aria-pressed": name === chosen, "data-key": `${label} ${name}`, onclick: () => choose(name) },
        name,
      ),
    ),
  );
}
