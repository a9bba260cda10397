// The parts that forms and dialogs share.

import { h, icon, redraw } from "./dom.js";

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
  let busy = false;
  async function attempt(work) {
    if (busy) return;
    busy = true;
    element.textContent = "";
    try {
      await work();
    } catch (error) {
      element.textContent = error.message;
      element.scrollIntoView({ block: "nearest" });
    } finally {
      busy = false;
    }
  }
  return { element, attempt };
}

export function form(selector, submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return h(selector, { onsubmit }, ...children);
}

/** A list of seats that grows and shrinks. `makeRow(place)` gives `{element, value}`. */
export function roster(legend, noun, startWith, makeRow) {
  const rows = new Set();
  const list = h("ul.roster");
  let made = 0;

  function add() {
    const row = makeRow(made++);
    const leave = () => {
      rows.delete(row);
      item.remove();
      more.focus();
    };
    const item = h(
      "li",
      row.element,
      h("button.tool", { "aria-label": `Remove this ${noun}`, onclick: leave }, icon("close")),
    );
    rows.add(row);
    list.append(item);
    return item;
  }

  const more = h(
    "button.button",
    { onclick: () => add().querySelector("input").focus() },
    icon("plus"),
    `Add a ${noun}`,
  );
  while (made < startWith) add();
  return { element: h("fieldset", h("legend", legend), list, more), values: () => [...rows].map((row) => row.value()) };
}

/** Opens a page over the screen. `fill` replaces what it says. */
export function openDialog(title, ...children) {
  const body = h("div.dialog-body", { tabindex: 0, role: "group", "aria-label": title }, ...children);
  const close = h("button.tool", { "aria-label": "Close", onclick: () => dialog.close() }, icon("close"));
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    h("div.dialog-head", h("h2", title), close),
    body,
  );
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return { dialog, fill: (...children) => redraw(body, ...children) };
}
