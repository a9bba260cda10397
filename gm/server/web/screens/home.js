// The front page: a cover for each game, the way to join one, and the games to go back to.

import { lookOf } from "../games/index.js";
import { api } from "../lib/api.js";
import { h, picture } from "../lib/dom.js";
import { field, form, troubleSpot } from "../lib/forms.js";
import { joinGame } from "../lib/joining.js";
import { keychain } from "../lib/keychain.js";

const GAMES_SHOWN_AT_FIRST = 3;
const MOST_ASKED_AFTER = 30;
const WHEN = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });

export async function homeScreen({ catalogue }) {
  const saved = await savedGames(catalogue);
  const content = h(
    "div.home",
    h(
      "div.title-page",
      h("h1", "Fairtale"),
      picture("icons", "flourish", "flourish"),
      h("p", "A game master that cannot cheat. Pick a tale, and gather round."),
    ),
    h("ul.shelf", catalogue.games.map(cover)),
    h("div.endpapers", joinForm(), saved.length > 0 && bookmarks(saved, catalogue)),
  );
  return { content };
}

function cover({ name, title, premise }) {
  return h(
    "li.book",
    { "data-game": name },
    h("div.cover", { "aria-hidden": true }, lookOf(name).cover()),
    h("h2", h("a", { href: `#/new/${name}` }, title)),
    h("p", premise),
  );
}

function joinForm() {
  const trouble = troubleSpot();
  const code = h("input.code", {
    required: true,
    maxlength: 40,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  return form(
    "form.sheet",
    () => trouble.attempt(async () => location.assign(await joinGame(code.value))),
    h("h2", "Join a table"),
    h("div.row", field("The code on the host's screen", code), h("button.button.primary", { type: "submit" }, "Join")),
    trouble.element,
  );
}

function bookmarks(saved, catalogue) {
  const item = ({ id, game, glance, over, changed }) =>
    h(
      "li",
      h(
        "a",
        { href: `#/game/${id}` },
        h("b", catalogue.games.find((offer) => offer.name === game)?.title ?? game),
        h("small", `${over ? "Finished" : "In play"} · ${WHEN.format(new Date(changed))}`),
        h("span", glance),
      ),
    );
  const older = saved.slice(GAMES_SHOWN_AT_FIRST);
  return h(
    "section.sheet",
    h("h2", "Pick up where you left off"),
    h("ul.bookmarks", saved.slice(0, GAMES_SHOWN_AT_FIRST).map(item)),
    older.length > 0 && h("details", h("summary", "Older games"), h("ul.bookmarks", older.map(item))),
  );
}

/** Those that this browser has played and, for the machine's owner, those begun anywhere else. */
async function savedGames({ lists_saved_games, needs_key }) {
  const mayAsk = lists_saved_games && (!needs_key || keychain.serverKey);
  const listed = mayAsk ? await api("/api/games", { token: keychain.serverKey }).catch(() => null) : null;
  if (listed) return listed.games;
  const own = await Promise.all(keychain.all().slice(0, MOST_ASKED_AFTER).map(summary));
  return own.filter(Boolean).sort((a, b) => new Date(b.changed) - new Date(a.changed));
}

function summary({ id, token }) {
  return api(`/api/games/${id}/summary`, { token }).catch((error) => {
    if ([401, 404].includes(error.status)) keychain.forget(id);
  });
}
