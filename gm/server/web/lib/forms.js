// The parts that forms are made of.

import { h, icon } from "./dom.js";

let groups = 0;

export const field = (label, control) => h("label.field", h("span", label), control);

export function select(choices, chosen) {
  return h(
    "select",
    choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
}

/** Radio buttons as cards. Each choice is `[value, title, detail]`. */
export function choiceCards(legend, choices, chosen) {
  const name = `choice-${++groups}`;
  const element = h(
    "fieldset.cards",
    h("legend", legend),
    choices.map(([value, title, detail]) =>
      h(
        "label",
        h("input", { type: "radio", name, value, checked: value === chosen }),
        h("b", title),
        detail && h("small", detail),
      ),
    ),
  );
  return { element, value: () => element.querySelector(":checked").value };
}

/** A place for what went wrong. `attempt` runs some work, one at a time, and shows its error there. */
export function troubleSpot() {
  const element = h("p.trouble", { role: "alert" });
  const show = (message) => (element.textContent = message);
  let busy = false;
  async function attempt(work) {
    if (busy) return;
    busy = true;
    show("");
    try {
      await work();
    } catch (error) {
      show(error.message);
      element.scrollIntoView({ block: "nearest" });
    } finally {
      busy = false;
    }
  }
  return { element, show, attempt };
}

export function form(selector, submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return h(selector, { onsubmit }, ...children);
}

/** A list of seats that grows and shrinks. `makeRow(person, place)` gives `{element, value}`, and may get no person. */
export function roster(legend, noun, people, makeRow) {
  const rows = new Map();
  const list = h("ul.roster");

  /** At the end of the list, it adds a row. */
  function put(place, person) {
    const row = makeRow(person, place);
    const leave = () => {
      item.remove();
      more.focus();
    };
    const item = h(
      "li",
      row.element,
      h("button.tool", { "aria-label": `Remove this ${noun}`, onclick: leave }, icon("close")),
    );
    rows.set(item, row);
    if (list.children[place]) list.children[place].replaceWith(item);
    else list.append(item);
    return item;
  }

  const more = h(
    "button.button",
    { onclick: () => put(list.children.length).querySelector("input").focus() },
    icon("plus"),
    `Add a ${noun}`,
  );
  const listed = () => [...list.children].map((item) => rows.get(item));
  people.forEach((person, place) => put(place, person));
  return {
    element: h("fieldset", h("legend", legend), list, more),
    put,
    rows: listed,
    values: () => listed().map((row) => row.value()),
  };
}
