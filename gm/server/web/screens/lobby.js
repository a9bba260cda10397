// A guest's phone before a game: they give their name and what they bring, and follow the host to the table.

import { lookOf } from "../games/index.js";
import { nameField } from "../games/seat-fields.js";
import { h, redraw } from "../lib/dom.js";
import { form, troubleSpot } from "../lib/forms.js";
import { enterWith } from "../lib/joining.js";
import { lobbyCalled } from "../lib/lobby.js";
import { recall, remember } from "../lib/storage.js";
import { hostLobby } from "./gathering.js";

export async function lobbyScreen({ catalogue, signal }, id) {
  const lobby = lobbyCalled(id);
  const first = await lobby.call();
  if (first.game_id) return { redirect: enterWith(first.game_id, lobby.token) };
  if (first.host) {
    hostLobby(id);
    return { redirect: `#/new/${first.game}` };
  }

  const me = { name: "", brings: {}, ...recall("me") };
  const name = nameField(first.guests.find(({ you }) => you).name || me.name, "player", "Your name");
  const [heading, cover, fields] = [h("h1"), h("div.cover", { "aria-hidden": true }), h("div.stack")];
  const status = h("p.prompt", { role: "status" });
  const trouble = troubleSpot();
  let [game, brought] = [null, null];

  function keep() {
    remember("me", Object.assign(me, { name: name.value(), brings: { ...me.brings, [game]: brought?.draft() } }));
  }

  async function send() {
    await lobby.call("/me", { method: "PUT", json: { name: name.value(), brings: brought?.value() ?? "" } });
    hear(await lobby.call());
  }

  function lay(offer) {
    const look = lookOf((game = offer.name));
    brought = look.bringing(offer, me.brings[game], (body) => lobby.call("/readings", { body }));
    heading.textContent = offer.title;
    content.dataset.game = game;
    redraw(cover, look.cover());
    redraw(fields, brought?.element);
  }

  function hear(news) {
    if (news instanceof Error) return trouble.show(news.message);
    if (news.game_id) return location.replace(enterWith(news.game_id, lobby.token));
    if (news.game !== game) lay(catalogue.games.find((offer) => offer.name === news.game));
    const you = news.guests.find((guest) => guest.you);
    const text = !you.name
      ? "Welcome! Tell the table who you are."
      : you.brings[game] || !brought
        ? `You are in, ${you.name}. The game opens here when the host begins.`
        : `Your seat is kept, ${you.name}. Send something new, or wait for the host to begin.`;
    if (status.textContent !== text) status.textContent = text;
  }

  const content = h(
    "div.setup.lobby",
    { oninput: keep, onchange: keep },
    h("div.book", cover, heading),
    form(
      "form.sheet",
      () => trouble.attempt(send),
      status,
      name.element,
      fields,
      trouble.element,
      h("button.button.primary.grand", { type: "submit" }, "Send to the table"),
    ),
  );
  hear(first);
  lobby.follow(signal, hear);
  return { title: "Joining", content };
}
