// Takes a receipt from the camera, a file, pasted text or three typed numbers, and shows what was read for checking.

import { h, icon, redraw } from "../../lib/dom.js";
import { field, troubleSpot } from "../../lib/forms.js";

export const MADE_UP = "random";

const NUMBERS = [
  ["time", "Time", "21:36:45"],
  ["items", "Items", "12"],
  ["total", "Total", "23.96"],
];
const FILES = "image/*,.heic,.pdf,.txt,.html,.htm,.eml";
const BLANK = "Copy the latest time, the number of items and the final price.";
const SURE = "This is what I read. Correct whatever is wrong.";
const DOUBTFUL = "Please check the marked numbers against the paper.";
const NO_RECEIPT = { advice: "With no receipt, the game master makes one up.", value: () => MADE_UP };

export function bringing(offer, known, upload) {
  const status = h("p.note", { role: "status" });
  const trouble = troubleSpot();
  const work = h("div.stack");
  let current = stepFor(known ?? MADE_UP);
  /** The latest numbers, which outlast a look at any other way. */
  let typed = current.content ? current : numbers({}, BLANK);
  /** The latest step with something to send. */
  let settled = current;

  /** A step is `{advice, content, value}`, so what is on show is always what would be sent. */
  function show(step) {
    current = step;
    if (!step.unfinished) settled = step;
    status.textContent = step.advice;
    trouble.show("");
    redraw(work, step.content);
    work.dispatchEvent(new Event("change", { bubbles: true }));
  }

  function begin(step) {
    show(step);
    work.querySelector("input, textarea").focus();
  }

  /** A reading is dropped if the player has chosen another way in the meantime. */
  async function read(body) {
    const reading = {
      advice: "Reading the receipt…",
      unfinished: "A receipt is still being read. One moment!",
      before: current.before ?? current,
    };
    show(reading);
    try {
      const { details } = await upload(body);
      if (current === reading) show((typed = numbers(details, details.unsure.length ? DOUBTFUL : SURE)));
    } catch (error) {
      if (current !== reading) return;
      show(reading.before);
      trouble.show(error.message);
    }
  }

  function value() {
    if (current.unfinished) throw new Error(current.unfinished);
    return current.value();
  }

  const element = h(
    "div.stack.wide",
    h(
      "div.switcher",
      { role: "group", "aria-label": "Ways to give a receipt" },
      offer.reads_uploads && [
        filePicker("camera", "Take a photo", { accept: "image/*", capture: "environment" }, read),
        filePicker("scroll", "Choose a file", { accept: FILES }, read),
        h("button.chip", { onclick: () => begin(pasting(read)) }, "Paste its text"),
      ],
      h("button.chip", { onclick: () => begin(typed) }, "Type its numbers"),
      h("button.chip", { onclick: () => show(NO_RECEIPT) }, "Make one up"),
    ),
    status,
    work,
    trouble.element,
  );
  show(current);
  return { element, value, draft: () => settled.value() };
}

/** From what follows a fighter's name in a new game's `players`. */
function stepFor(known) {
  if (known === MADE_UP) return NO_RECEIPT;
  const [printed, shop] = known.split(" @ ");
  const [time, items, total] = printed.split(printed.includes(";") ? "; " : ", ");
  if (items === undefined) return { advice: `Fights with Speed, Might and Brain of ${known}.`, value: () => known };
  return numbers({ time, items, total, shop }, time || items || total ? "This receipt is ready to fight." : BLANK);
}

function numbers({ shop, lines, doubts, ...printed }, advice) {
  const inputs = NUMBERS.map(([name, , placeholder]) =>
    h("input", { required: true, placeholder, value: printed[name], enterkeyhint: "next", onkeydown: moveOn }),
  );

  /** Enter would otherwise send the whole form. */
  function moveOn(event) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    inputs[inputs.indexOf(event.target) + 1]?.focus();
  }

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
    unfinished: "Press “Read it” first, so that you can check the receipt's numbers.",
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
