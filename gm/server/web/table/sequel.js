// From one game to the next, with the same people and their phones.

import { carryOn } from "../lib/company.js";
import { h } from "../lib/dom.js";
import { keepLobby } from "../lib/lobby.js";

const goOn = ({ game }, lobby) => location.assign(keepLobby(lobby, game.token));

export function sequelButton(session, trouble) {
  const { host, next_lobby: next } = session.game;

  async function playAnother() {
    const { lobby, game_id: begun } = await session.call("/lobby", { method: "POST" });
    if (!begun) carryOn(session.game, session.now.dice);
    goOn(session, lobby);
  }

  if (host) return h("button.button", { onclick: () => trouble.attempt(playAnother) }, "Play another");
  if (next) return h("button.button", { onclick: () => goOn(session, next) }, "Go to the next game");
  return h("p.note.wide", "Stay here, and you will follow the host to the next game.");
}

/** A guest who opens an old game only to look at it is left in peace. */
export function followTheHost(session) {
  if (session.game.host || session.game.next_lobby) return;
  session.on("seats", () => session.game.next_lobby && goOn(session, session.game.next_lobby));
}
