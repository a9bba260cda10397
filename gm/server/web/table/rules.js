// The rulebook, as the server gives it.

import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";

export function showRules({ title, premise, rules }) {
  openDialog(
    `The rules of ${title}`,
    h("p.prose", premise),
    h("ul.rules", rules.map(ruleItem)),
    h("p.note", "A rule is the game's author's. A ruling fills a gap, and a correction follows what the author meant."),
  );
}

export function ruleItem({ id, kind, text }) {
  return h("li", h("span.seal", { "data-kind": kind }, h("b", id), h("small", kind)), h("span", text));
}
