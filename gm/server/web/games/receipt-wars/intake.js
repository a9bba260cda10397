// Takes a receipt from the camera, a file, pasted text or three typed numbers, and shows what was read for checking.

import { api } from "../../lib/api.js";
import { h, icon, redraw } from "../../lib/dom.js";
import { field, troubleSpot } from "../../lib/forms.js";
import { keychain } from "../../lib/keychain.js";

const NUMBERS = [
  ["time", "Time", "21:36:45"],
  ["items", "Items", "12"],
  ["total", "Total", "23.96"],
];
const BLANK = "Copy the latest time, the number of items and the final price.";
const SURE = "This is what I read. Correct whatever is wrong.";
const DOUBTFUL = "Please check the marked numbers against the paper.";
const MADE_UP = { advice: "With no receipt, the game master makes one up.", value: () => "random" };

export function receiptIntake(offer) {
  const status = h("p.note", { role: "status" });
  const trouble = troubleSpot();
  const work = h("div.stack");
  let current = null;

  /** A step is `{advice, content, value}`, so what is on show is always what would be sent. */
  function show(step) {
    current = step;
    status.textContent = step.advice;
    trouble.show("");
    redraw(work, step.content);
  }

  function begin(step) {
    show(step);
    work.querySelector("input, textarea").focus();
  }

  /** A reading is dropped if the player has chosen another way in the meantime. */
  async function read(body) {
    const reading = {
      advice: "Reading the receipt…",
      value: () => refuse("A receipt is still being read. One moment!"),
      before: current.before ?? current,
    };
    show(reading);
    try {
      const { details } = await api(`/api/catalogue/${offer.name}/readings`, { body, token: keychain.serverKey });
      if (current === reading) show(numbers(details, details.unsure.length ? DOUBTFUL : SURE));
    } catch (error) {
      if (current !== reading) return;
      show(reading.before);
      trouble.show(error.message);
    }
  }

  const element = h(
    "div.stack",
    h(
      "div.switcher",
      { role: "group", "aria-label": "Ways to give a receipt" },
      offer.reads_uploads && [
        filePicker("camera", "Take a photo", { accept: "image/*", capture: "environment" }, read),
        filePicker("scroll", "Choose a file", { accept: "image/*,.pdf,.txt" }, read),
        h("button.chip", { onclick: () => begin(pasting(read)) }, "Paste its text"),
      ],
      h("button.chip", { onclick: () => begin(numbers({}, BLANK)) }, "Type its numbers"),
      h("button.chip", { onclick: () => show(MADE_UP) }, "Make one up"),
    ),
    status,
    work,
    trouble.element,
  );
  show(MADE_UP);
  return { element, value: () => current.value() };
}

function numbers({ shop, lines, doubts, ...printed }, advice) {
  const inputs = NUMBERS.map(([name, , placeholder]) =>
    h("input", { required: true, placeholder, value: printed[name] }),
  );
  const content = h(
    "div.reading",
    shop && h("b", shop),
    NUMBERS.map(([name, label], place) =>
      h(
        "div",
        { "data-unsure": Boolean(doubts?.[name]) },
        field(label, inputs[place]),
        h("small", [lines?.[name], doubts?.[name]].filter(Boolean).join(" · ")),
      ),
    ),
  );
  return { advice, content, value: () => inputs.map((input) => input.value).join("; ") + (shop ? ` @ ${shop}` : "") };
}

function pasting(read) {
  const text = h("textarea", { rows: 6, required: true, spellcheck: "false" });
  const onclick = () => text.reportValidity() && read(text.value);
  return {
    advice: "",
    content: [field("The receipt's text", text), h("button.button", { onclick }, "Read it")],
    value: () => refuse("Press “Read it” first, so that you can check the receipt's numbers."),
  };
}

function filePicker(symbol, label, attributes, read) {
  const input = h("input.unseen", { type: "file", ...attributes });
  input.addEventListener("change", () => {
    if (input.files[0]) read(input.files[0]);
    input.value = ""; // So that the same file can be chosen again.
  });
  return h("label.chip", input, icon(symbol), label);
}

function refuse(message) {
  throw new Error(message);
}
