// The slider that goes back over a game. It changes nothing on the server.

import { h, icon } from "../lib/dom.js";

const STEP_MS = 2200;

export function createReplay(session, signal, { visit, leave }) {
  const slider = h("input", {
    type: "range",
    min: 0,
    max: session.path.length - 1,
    value: 0,
    "aria-label": "Moment in the game",
  });
  const caption = h("p.prompt");
  const play = h("button.button.primary", { onclick: () => (timer ? stop() : start()) });
  let place = 0;
  let timer = null;

  function go(to) {
    slider.max = session.path.length - 1;
    const next = Math.min(Math.max(to, 0), session.path.length - 1);
    const turn = session.turns[session.path[next]];
    visit(turn, next === place + 1);
    slider.value = place = next;
    caption.textContent = place ? `Move ${place} of ${slider.max}` : "The opening";
    slider.setAttribute("aria-valuetext", `${caption.textContent}. ${turn.glance}`);
    if (place === session.path.length - 1) stop();
  }

  function start() {
    if (place === session.path.length - 1) go(0);
    timer = setInterval(() => go(place + 1), STEP_MS);
    play.replaceChildren(icon("pause"), "Pause");
  }

  function stop() {
    clearInterval(timer);
    timer = null;
    play.replaceChildren(icon("play"), "Play");
  }

  function jump(to) {
    stop();
    go(to);
  }

  function finish() {
    stop();
    leave();
  }

  function begin() {
    jump(0);
    slider.focus();
  }

  slider.addEventListener("input", () => jump(slider.valueAsNumber));
  signal.addEventListener("abort", stop);
  const element = h(
    "div.controls.replay",
    caption,
    h(
      "div.scrubber",
      h("button.tool", { "aria-label": "One move back", onclick: () => jump(place - 1) }, icon("back")),
      slider,
      h("button.tool", { "aria-label": "One move on", onclick: () => jump(place + 1) }, icon("on")),
    ),
    h("div.row", play, h("button.button", { onclick: finish }, "Back to the table")),
  );
  return { element, begin, stop, focus: () => slider.focus() };
}
