// The slider that goes back over a game. It changes nothing on the server.

import { h, icon } from "../lib/dom.js";

const STEP_MS = 2200;

/** `frames()` lists what there is to show. With `once`, it plays through by itself and then leaves. */
export function createReplay(session, frames, signal, { visit, leave, once }) {
  const slider = h("input", {
    type: "range",
    min: 0,
    max: frames().length - 1,
    value: 0,
    "aria-label": "Moment in the game",
  });
  const caption = h("p.prompt");
  const play = h("button.button.primary", { onclick: () => (timer ? stop() : start()) });
  const news = h("p.aside", { role: "status" });
  const leaving = new AbortController();
  let place = 0;
  let timer = null;

  function go(to) {
    slider.max = frames().length - 1;
    const next = Math.min(Math.max(to, 0), frames().length - 1);
    const turn = frames()[next];
    visit(turn, next === place + 1);
    slider.value = place = next;
    caption.textContent = place ? `Move ${place} of ${slider.max}` : "The opening";
    slider.setAttribute("aria-valuetext", `${caption.textContent}. ${turn.glance}`);
    if (place === frames().length - 1) stop();
  }

  function start() {
    if (place === frames().length - 1) go(0);
    timer = setInterval(() => (once && place === frames().length - 2 ? finish() : go(place + 1)), STEP_MS);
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
    leaving.abort();
    leave();
  }

  function begin() {
    jump(0);
    if (once) start();
    slider.focus();
  }

  /** Play goes on meanwhile, and an undo may take away the very move on show. */
  function notice(turn) {
    news.textContent = turn.undo
      ? `Meanwhile, at the table: ${turn.facts[0].text}`
      : `The game has moved on: ${turn.glance}`;
    go(place);
  }

  slider.addEventListener("input", () => jump(slider.valueAsNumber));
  signal.addEventListener("abort", stop);
  session.on("turn", notice, { signal: leaving.signal });
  const element = h(
    "div.controls.replay",
    news,
    caption,
    h(
      "div.scrubber",
      h(
        "button.tool",
        { "aria-label": "One move back", "data-repeats": true, onclick: () => jump(place - 1) },
        icon("back"),
      ),
      slider,
      h(
        "button.tool",
        { "aria-label": "One move on", "data-repeats": true, onclick: () => jump(place + 1) },
        icon("on"),
      ),
    ),
    h("div.row", play, h("button.button", { onclick: finish }, "Back to the table")),
  );
  return { element, begin, stop, focus: () => slider.focus() };
}
