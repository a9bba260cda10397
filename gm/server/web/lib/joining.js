// The ways in to a game: by its code, or from this machine's saved games.

import { api } from "./api.js";
import { keychain } from "./keychain.js";
import { keepLobby, latestLobby } from "./lobby.js";

/** The games that began while this page was open, and have yet to be shown. */
export const justBegun = new Set();

/** Keeps the token of a game that has just begun, and gives the game's address. */
export function enterWith(id, token) {
  keychain.keep(id, token);
  justBegun.add(id);
  return `#/game/${id}`;
}

/** Somebody who scans the code a second time keeps the seat that they had, as does one who slept through the start. */
export async function joinGame(code) {
  const { id, lobby, token } = await api("/api/join", { json: { code } });
  for (const kept of lobby ? tokensHeld() : [])
    if (await opens(`/api/lobbies/${lobby}`, kept)) return keepLobby(lobby, kept);
  if (lobby) return keepLobby(lobby, token);
  for (const kept of new Set([keychain.find(id)?.token, ...tokensHeld(), token]))
    if (kept === token || (kept && (await opens(`/api/games/${id}/summary`, kept)))) {
      keychain.keep(id, kept);
      return `#/game/${id}`;
    }
}

const tokensHeld = () => new Set([latestLobby()?.token, keychain.all()[0]?.token].filter(Boolean));

const opens = (path, token) => api(path, { token }).catch(() => null);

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
  keychain.keep(id, admission.token);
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
