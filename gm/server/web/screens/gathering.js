// The part of the set-up form where phones join. What each guest sends goes into the form, where the host can change it.

import { api } from "../lib/api.js";
import { h, icon, redraw } from "../lib/dom.js";
import { keychain } from "../lib/keychain.js";
import { keepLobby, lobbyCalled } from "../lib/lobby.js";
import { forget, recall, remember } from "../lib/storage.js";
import { count, listing } from "../lib/words.js";
import { invitation } from "../table/seats.js";

/** The lobby that this screen's next game begins from. `heard` is what has been taken in from each guest. */
export const hostLobby = (id) => recall("hosting")?.id === id || remember("hosting", { id, heard: {} });

export const stopHosting = () => forget("hosting");

export function gathering(game, signal, trouble, welcome) {
  const card = h("div.stack");
  const who = h("p.note", { role: "status" });
  let lobby = null;
  let watch = null;

  async function open() {
    const { lobby: id, token } = await api("/api/lobbies", { json: { game }, token: keychain.serverKey });
    keepLobby(id, token);
    hostLobby(id);
    await show(id);
  }

  async function show(id) {
    lobby = lobbyCalled(id);
    await lobby.call("/game", { method: "PUT", json: { game } });
    const [view, picture] = await Promise.all([lobby.call(), lobby.qrCode()]);
    redraw(card, invitation(view, picture), h("button.chip", { onclick: close }, "Play without these phones"));
    watch = new AbortController();
    lobby.follow(AbortSignal.any([signal, watch.signal]), (news) =>
      news.guests && !news.game_id ? hear(news) : close(),
    );
  }

  function hear({ guests }) {
    const hosting = recall("hosting") ?? { id: lobby.id, heard: {} };
    const named = guests.filter(({ name }) => name);
    for (const { id, name, brings } of named) {
      const news = JSON.stringify([name, brings]);
      if (hosting.heard[id] !== news) welcome({ guest: id, name, brings: { ...brings } });
      hosting.heard[id] = news;
    }
    remember("hosting", hosting);
    const nameless = guests.length - named.length;
    const text = [
      named.length > 0 && `With a phone: ${listing(named.map(({ name }) => name))}.`,
      nameless > 0 && `${count(nameless, "phone has", "phones have")} yet to send a name.`,
    ]
      .filter(Boolean)
      .join(" ");
    if (who.textContent !== text) who.textContent = text;
  }

  function close() {
    watch?.abort();
    stopHosting();
    lobby = null;
    who.textContent = "";
    redraw(card, h("button.button", { onclick: () => trouble.attempt(open) }, icon("people"), "Let phones join"));
  }

  const known = recall("hosting")?.id;
  if (known) show(known).catch((error) => (error.passing ? trouble.show(error.message) : close()));
  else close();

  return {
    element: h("section.stack.gathering", { "aria-label": "Phones" }, card, who),
    wishes: () => (lobby ? { lobby: { id: lobby.id, token: lobby.token } } : {}),
  };
}
