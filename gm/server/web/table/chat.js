// The chat box, which takes whatever the terminal does.

import { h, icon } from "../lib/dom.js";
import { form } from "../lib/forms.js";
import { capital } from "../lib/words.js";
import { sayButton } from "./buttons.js";

const QUESTIONS = ["why", "odds", "hint", "recap"];

/** `chips` follow those that ask a question. */
export function createChat(session, ...chips) {
  const input = h("input", {
    "aria-label": "Say a move or ask a question",
    placeholder: "Say a move, talk, or ask…",
    autocomplete: "off",
    enterkeyhint: "send",
  });
  const said = [];
  let recalled = 0;

  async function send() {
    const line = input.value.trim();
    if (!line) return;
    input.value = "";
    recalled = said.push(line);
    if ((await session.say(line)) || input.value) return;
    input.value = line;
    input.select();
  }

  input.addEventListener("keydown", (event) => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step || !said.length) return;
    event.preventDefault();
    recalled = Math.min(Math.max(recalled + step, 0), said.length);
    input.value = said[recalled] ?? "";
  });

  const lines = session.game.host ? [...QUESTIONS, "undo"] : QUESTIONS;
  return form(
    "form.chat",
    send,
    h("div.quill", input, h("button.button.primary", { type: "submit", "aria-label": "Send" }, icon("quill"))),
    h(
      "div.switcher",
      lines.map((line) => sayButton("button.chip", session, { line }, capital(line))),
      chips,
    ),
  );
}
