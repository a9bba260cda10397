// Who plays at this screen and how, kept from one set-up to the next and through a reload.

import { recall, remember } from "./storage.js";

/**
 * `players` and `rivals` are lists of `{name, brings, temperament, guest}`, or null until somebody has chosen.
 * `brings` and `options` go by game, and `guest` is the id of the phone that sent the player.
 */
export const company = () => ({ players: null, rivals: null, dice: null, options: {}, ...recall("company") });

export const keepCompany = (changes) => remember("company", { ...company(), ...changes });

export const keepOptions = (game, options) => keepCompany({ options: { ...company().options, [game]: options } });

export const sameName = (one, other) => one.trim().toLowerCase() === other.trim().toLowerCase();

/** Takes in the table of a finished game, wherever it was set up. A game with a leader says nothing of the others. */
export function carryOn({ game, asked_for: asked, leader }, dice) {
  const known = company();
  const person = (text, hasTemperament, among) => {
    const [name, ...details] = text.split(":");
    const temperament = hasTemperament ? details.pop() : undefined;
    const before = among?.find((each) => sameName(each.name, name));
    return { ...before, name, temperament, brings: { ...before?.brings, [game]: details.join(":") } };
  };
  keepCompany({ dice });
  if (asked) keepOptions(game, { ...known.options[game], mission: undefined, ...asked.options, leader });
  if (!asked || leader || !(asked.players.length + asked.npcs.length)) return;
  keepCompany({
    players: asked.players.map((text) => person(text, false, known.players)),
    rivals: asked.npcs.map((text) => person(text, true, known.rivals)),
  });
}
