// The house rules that a game offers, as fields of the set-up form.

import { company, keepOptions } from "../lib/company.js";
import { h } from "../lib/dom.js";
import { field } from "../lib/forms.js";

export function houseRuleFields({ name, house_rules: offered }) {
  const known = company().options[name] ?? {};
  const inputs = offered.map((rule) => [rule, inputFor(rule, known[rule.option])]);
  const isChosen = ([rule, input]) => (rule.numbers ? input.value.trim() : input.checked);
  const chosen = () => Object.fromEntries(inputs.filter(isChosen).map(([{ option }, { value }]) => [option, value]));

  function onchange({ target }) {
    // Two ways to win are one option, so only one can be ticked.
    for (const [, input] of inputs) if (input !== target && input.name === target.name) input.checked = false;
    const cleared = Object.fromEntries(offered.map(({ option }) => [option, undefined]));
    keepOptions(name, { ...company().options[name], ...cleared, ...chosen() });
  }

  const element =
    offered.length > 0 &&
    h(
      "details.house-rules",
      { onchange, open: inputs.some(isChosen) },
      h("summary", "House rules"),
      h(
        "div.stack",
        inputs.map(([{ numbers, label }, input]) => (numbers ? field(label, input) : h("label.tick", input, label))),
      ),
    );
  return { element, chosen };
}

function inputFor({ option, value, usual, numbers }, known) {
  return numbers
    ? h("input", { name: option, placeholder: usual, value: known, autocomplete: "off" })
    : h("input", { name: option, type: "checkbox", value, checked: known === value });
}
