// How each game looks. Whatever a game leaves out, or a game that is not listed, gets the general look.

import * as ageShift from "./age-shift/index.js";
import * as expedition from "./expedition/index.js";
import * as general from "./general/index.js";
import { installedLook } from "./installed.js";
import * as receiptWars from "./receipt-wars/index.js";

const LOOKS = new Map([
  ["age-shift", ageShift],
  ["receipt-wars", receiptWars],
  ["expedition", expedition],
]);

export async function loadInstalledLook(offer) {
  if (offer.board_files.length && !LOOKS.has(offer.name))
    LOOKS.set(offer.name, await installedLook(offer, general.board));
}

export const lookOf = (name) => ({ ...general, ...LOOKS.get(name) });
