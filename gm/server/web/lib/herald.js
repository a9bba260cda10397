// Reads news aloud to a screen reader, once, without moving its place on the page.

import { h } from "./dom.js";

const ANNOUNCEMENTS_KEPT = 6;

export function announce(...sentences) {
  const herald = document.getElementById("herald");
  const text = sentences.filter(Boolean).join(" ");
  if (text) herald.append(h("p", text));
  while (herald.children.length > ANNOUNCEMENTS_KEPT) herald.firstChild.remove();
}
