// The rulebook, as the server gives it.

import { h } from "../lib/dom.js";
import { openDialog } from "../lib/forms.js";

export function showRules({ title, rules, help }) {
  openDialog(
    `The rules of ${title}`,
    h("p.note", "A rule is the game's author's. A ruling fills a gap, and a correction follows what the author meant."),
    h("ul.rules", rules.map(ruleItem)),
    h("h3", "What you can type"),
    h("p.aside", help),
  );
}

export function ruleItem({ id, kind, text }) {
  return h("li", h("span.seal", { "data-kind": kind }, h("b", id), h("small", kind)), h("span", text));
}
