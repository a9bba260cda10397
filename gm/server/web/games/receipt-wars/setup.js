// Who fights, and with which receipts.

import { h, redraw } from "../../lib/dom.js";
import { seating } from "../seat-fields.js";
import { MADE_UP, bringing } from "./intake.js";

export function setup(offer, upload) {
  const suggested = offer.rivals.map((name) => ({ name }));
  return seating(
    offer.name,
    { legend: "Empty your pockets! Who is fighting?", bringing: (known) => bringing(offer, known, upload) },
    { legend: "Rivals, who bring receipts of their own", bringing: rivalsReceipt, suggested, startWith: 1 },
  );
}

function rivalsReceipt(known = MADE_UP) {
  const element = h("div.switcher.wide");
  const drop = () => {
    known = MADE_UP;
    redraw(element);
  };
  if (known !== MADE_UP)
    redraw(
      element,
      h("span.note", `Keeps its receipt: ${known}`),
      h("button.chip", { onclick: drop }, "Make up another"),
    );
  return { element, value: () => known, draft: () => known };
}
