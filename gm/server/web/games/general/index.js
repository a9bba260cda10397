// The look of a game that has none of its own, and so the list of all that a game may supply.

import { scenery } from "../../art/scenery.js";
import { h } from "../../lib/dom.js";
import { listing, spoken } from "../../lib/words.js";

export { board } from "./board.js";
export { setup } from "./setup.js";

/** The picture on the game's book. */
export const cover = () => scenery("woods");

/** What the tray asks of a seat. Null leaves it to the request's own prompt, which for dice also says how to type. */
export const ask = ({ awaiting }, _seat) => (awaiting.dice.length ? awaiting.prompt.split(" Type ")[0] : null);

/** What an option's button shows. */
export const dress = (option, _turn) => h("b", option.label);

/** Sorts a long list of options under headings. */
export const groupOf = (_option) => "";

/** The options that the tray shows, in their places. One that is `disabled` only keeps a place. */
export const inTray = (options, _session) => options;

/** Chips under the dice, each `{line, label, disabled}`. */
export const shortcuts = (_session) => [];

/** Lines that only the host may say, as chips over the tray: each `{line, label}`. */
export const offers = (_turn) => [];

export const isOut = (_turn, _seat) => false;

/** How the game is played on this page, as pairs of a heading and a sentence. */
export const help = (_turn) => [["Choose", "Press a button under the board. Only legal moves can be pressed."]];

/** A field for what a player brings, as `{element, value, draft}`. `draft()` never throws, and comes back as `known`. */
export const bringing = (_offer, _known, _upload) => null;

/** What the tray says once the game is over. */
export const verdict = ({ winners }) =>
  winners.length ? `${listing(winners)} ${winners.length > 1 ? "share the win" : "wins"}!` : "The tale is told.";

/** What one step of a review's chart is called. With "roll", there is one for each move and not each round. */
export const step = (_turn) => "round";

/** The figures that a review charts where the game has no solver. */
export const measure = (state) =>
  Object.fromEntries(
    Object.entries(state)
      .flatMap(([name, value]) => (typeof value === "object" ? bySeat(name, value ?? {}) : [[spoken(name), value]]))
      .filter(([, value]) => typeof value === "number"),
  );

const bySeat = (name, values) => Object.entries(values).map(([who, value]) => [`${spoken(name)}, ${who}`, value]);
