// From one game to the next, with the same people and their phones.

import { carryOn } from "../lib/company.js";
import { h } from "../lib/dom.js";
import { enterWith } from "../lib/joining.js";
import { keepLobby } from "../lib/lobby.js";

const goOn = ({ game }, lobby) => location.assign(keepLobby(lobby, game.token));

async function playAnother(session) {
  const { lobby, game_id: begun } = await session.call("/lobby", { method: "POST" });
  if (!begun) carryOn(session.game, session.now.dice);
  goOn(session, lobby);
}

/** For a line such as "carry on with the handicap". Something new to bring takes the set-up form. */
export async function beginSequel(session, { setup, from_here, brings_something_new }) {
  if (!session.game.host) throw new Error("Only the host can begin another game.");
  if (brings_something_new) return playAnother(session);
  const { id, token } = await session.call("/rematch", { json: { setup, from_here } });
  location.assign(enterWith(id, token));
}

export function sequelButton(session, trouble) {
  const { host, next_lobby: next } = session.game;
  if (host) return h("button.button", { onclick: () => trouble.attempt(() => playAnother(session)) }, "Play another");
  if (next) return h("button.button", { onclick: () => goOn(session, next) }, "Go to the next game");
  return h("p.note.wide", "Stay here, and you will follow the host to the next game.");
}

/** A guest who opens an old game only to look at it is left in peace. */
export function followTheHost(session) {
  if (session.game.host || session.game.next_lobby) return;
  session.on("seats", () => session.game.next_lobby && goOn(session, session.game.next_lobby));
}
