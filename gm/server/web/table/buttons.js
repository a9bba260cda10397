// Buttons that say a line, and rows of buttons to choose among.

import { h } from "../lib/dom.js";

/** One of a seat's options goes as a move, and anything else as a line. */
export function sayButton(selector, session, { line, seat, label, disabled }, ...content) {
  const onclick = () => (seat ? session.move({ who: seat, choice: line }) : session.say(line));
  return h(selector, { onclick, disabled, "data-key": line, "aria-label": label }, ...content);
}

/** A row of buttons of which one is pressed. Those that are not `open` are disabled. */
export function switcher(label, names, chosen, choose, open = names) {
  return h(
    "div.switcher",
    { role: "group", "aria-label": label },
    h("span.note", { "aria-hidden": true }, label),
    names.map((name) =>
      h(
        "button.chip",
        {
          "aria-pressed": name === chosen,
          "data-key": `${label} ${name}`,
          disabled: !open.includes(name),
          onclick: () => choose(name),
        },
        name,
      ),
    ),
  );
}
