// A page that opens over the screen.

import { h, icon, redraw } from "./dom.js";

/** `fill` replaces what it says, and `signal` aborts when it closes. */
export function openDialog(title, ...children) {
  const body = h("div.dialog-body", { tabindex: 0, role: "group", "aria-label": title }, ...children);
  const close = h("button.tool", { "aria-label": "Close", onclick: () => dialog.close() }, icon("close"));
  const open = new AbortController();
  const onclose = () => {
    open.abort();
    dialog.remove();
  };
  const dialog = h("dialog", { "aria-label": title, onclose }, h("div.dialog-head", h("h2", title), close), body);
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return { signal: open.signal, close: () => dialog.close(), fill: (...children) => redraw(body, ...children) };
}
