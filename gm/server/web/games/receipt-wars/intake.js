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

export function receiptIntake(offer) {
  const trouble = troubleSpot();
  const status = h("p.note", { role: "status" }, "With no receipt, the game master makes one up.");
  const work = h("div.stack");
  let value = () => "random";

  function read(body) {
    return trouble.attempt(async () => {
      const [valueBefore, statusBefore] = [value, status.textContent];
      value = () => refuse("A receipt is still being read. One moment!");
      status.textContent = "Reading the receipt…";
      try {
        const { details } = await api(`/api/catalogue/${offer.name}/readings`, { body, token: keychain.serverKey });
        check(
          details,
          details.unsure.length
            ? "Please check the marked numbers against the paper."
            : "This is what I read. Correct whatever is wrong.",
        );
      } catch (error) {
        [value, status.textContent] = [valueBefore, statusBefore];
        throw error;
      }
    });
  }

  function check(reading, advice) {
    const inputs = NUMBERS.map(([name, , placeholder]) =>
      h("input", { required: true, placeholder, value: reading[name] }),
    );
    const doubt = (name) => reading.doubts?.[name];
    redraw(
      work,
      h(
        "div.reading",
        reading.shop && h("b", reading.shop),
        NUMBERS.map(([name, label], place) =>
          h(
            "div",
            { "data-unsure": Boolean(doubt(name)) },
            field(label, inputs[place]),
            h("small", [reading.lines?.[name], doubt(name)].filter(Boolean).join(" · ")),
          ),
        ),
      ),
    );
    status.textContent = advice;
    value = () => inputs.map((input) => input.value).join("; ") + (reading.shop ? ` @ ${reading.shop}` : "");
  }

  function paste() {
    const text = h("textarea", { rows: 6, required: true, spellcheck: "false" });
    const readText = () => text.reportValidity() && read(text.value);
    redraw(work, field("The receipt's text", text), h("button.button", { onclick: readText }, "Read it"));
    status.textContent = "";
    value = () => refuse("Press “Read it” first, so that you can check the receipt's numbers.");
    text.focus();
  }

  function type() {
    check({}, "Copy the latest time, the number of items and the final price.");
    work.querySelector("input").focus();
  }

  function makeUp() {
    redraw(work);
    status.textContent = "The game master will make one up.";
    value = () => "random";
  }

  function filePicker(symbol, label, attributes) {
    const input = h("input.unseen", { type: "file", ...attributes });
    input.addEventListener("change", () => input.files[0] && read(input.files[0]).then(() => (input.value = "")));
    return h("label.chip", input, icon(symbol), label);
  }

  const element = h(
    "div.stack",
    h(
      "div.switcher",
      { role: "group", "aria-label": "Ways to give a receipt" },
      offer.reads_uploads && [
        filePicker("camera", "Take a photo", { accept: "image/*", capture: "environment" }),
        filePicker("scroll", "Choose a file", { accept: "image/*,.pdf,.txt" }),
        h("button.chip", { onclick: paste }, "Paste its text"),
      ],
      h("button.chip", { onclick: type }, "Type its numbers"),
      h("button.chip", { onclick: makeUp }, "Make one up"),
    ),
    status,
    work,
    trouble.element,
  );
  return { element, value: () => value() };
}

function refuse(message) {
  throw new Error(message);
}
