// The ways in to a game: by its code, or from this machine's saved games.

import { api } from "./api.js";
import { keychain } from "./keychain.js";

/** Keeps the token that came with a game, and gives the game's address. */
export function enter(admission) {
  keychain.keep(admission, admission.position);
  return `#/game/${admission.id}`;
}

/** Somebody who scans the code a second time keeps the seat that they had. */
export async function joinGame(code) {
  const admission = await api("/api/join", { json: { code } });
  return (await lookWithKeptToken(admission.id)) ? `#/game/${admission.id}` : enter(admission);
}

/** The game and this browser's token for it. A game that it has not seen opens for the machine's owner. */
export async function openGame(id) {
  const kept = await lookWithKeptToken(id);
  if (kept) return kept;
  const admission = await api(`/api/games/${id}/resume`, { method: "POST", token: keychain.serverKey }).catch(
    (error) => {
      if ([401, 403].includes(error.status)) error.message = "To join this game, type the code from the host's screen.";
      throw error;
    },
  );
  enter(admission);
  return admission;
}

async function lookWithKeptToken(id) {
  const token = keychain.find(id)?.token;
  try {
    return token && { ...(await api(`/api/games/${id}`, { token })), token };
  } catch (error) {
    if (![401, 404].includes(error.status)) throw error;
    keychain.forget(id);
    return null;
  }
}
