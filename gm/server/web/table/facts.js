// The arithmetic of a turn, and the rules behind it.

import { h } from "../lib/dom.js";
import { ruleItem } from "./rules.js";

const LETTERS_IN_A_ROW = 52;

/** Neighbours with as many cells line up. Screen readers and narrow pages get the sentences. */
export function ledger(facts) {
  const blocks = [];
  for (const fact of facts) {
    if (blocks.at(-1)?.[0].cells.length === fact.cells.length) blocks.at(-1).push(fact);
    else blocks.push([fact]);
  }
  return blocks.map((block) => {
    const widths = block[0].cells.map((_, column) => Math.max(...block.map(({ cells }) => cells[column].length)));
    const fits = widths.length > 0 && widths.reduce((sum, width) => sum + width) <= LETTERS_IN_A_ROW;
    return h("ul.ledger", { "data-columns": fits, vars: { columns: widths.length } }, block.map(line));
  });
}

export function reasons(facts, rulebook) {
  const cited = rulebook.filter((rule) => facts.some((fact) => fact.rule === rule.id));
  if (!cited.length) return null;
  const details = h(
    "details.reasons",
    h("summary", `${cited.length > 1 ? "Rules" : "Rule"} ${cited.map((rule) => rule.id).join(", ")}`),
  );
  const becauses = [...new Set(facts.map((fact) => fact.because).filter(Boolean))];
  const explain = () => details.append(...becauses.map((text) => h("p", text)), h("ul.rules", cited.map(ruleItem)));
  details.addEventListener("toggle", explain, { once: true });
  return details;
}

function line({ text, cells, look }) {
  return h(
    "li",
    { "data-look": look, "data-inset": text.startsWith(" ") },
    h("span.sentence", text),
    cells.map((cell) => h("span.cell", { "aria-hidden": true }, cell)),
  );
}
