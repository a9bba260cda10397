// Says why nothing is happening: the connection is lost, or an answer is slow to come.

import { h } from "../lib/dom.js";

const NOTICED_AFTER_MS = 800;

export function delayNotice(session) {
  const element = h("p.delay", { role: "status" });
  let lost = false;
  let slow = false;
  let timer = null;

  function draw() {
    const text = lost ? "The table is out of reach. Trying again…" : slow ? "The game master is thinking…" : "";
    if (element.textContent !== text) element.textContent = text;
  }

  function setSlow(now) {
    slow = now;
    draw();
  }

  session.on("busy", (busy) => {
    clearTimeout(timer);
    if (busy) timer = setTimeout(setSlow, NOTICED_AFTER_MS, true);
    else setSlow(false);
  });
  session.on("link", (up) => {
    lost = !up;
    draw();
  });
  session.on("closed", () => element.remove());
  return element;
}
