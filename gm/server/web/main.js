// Shows the screen that the address names.

import { api } from "./lib/api.js";
import { h } from "./lib/dom.js";
import { joinGame } from "./lib/joining.js";
import { keychain } from "./lib/keychain.js";
import { dropSecondTaps } from "./lib/taps.js";
import { homeScreen } from "./screens/home.js";
import { lobbyScreen } from "./screens/lobby.js";
import { setupScreen } from "./screens/setup.js";
import { tableScreen } from "./screens/table.js";

const ROUTES = [
  [/^#\/new\/([\w-]+)$/, setupScreen],
  [/^#\/game\/(\w+)$/, tableScreen],
  [/^#\/lobby\/(\w+)$/, lobbyScreen],
  [/^#join=(.*)$/, followInvitation],
  [/^#key=(.*)$/, keepKey],
  [/^/, homeScreen],
];

let visit = null;

/** A screen is `{title, content, tools}`, or `{redirect}`. It tidies up when `signal` aborts. */
async function navigate() {
  const first = !visit;
  visit?.abort();
  const { signal } = (visit = new AbortController());
  const [pattern, open] = ROUTES.find(([pattern]) => pattern.test(location.hash));
  const screen = await api("/api/catalogue")
    .then((catalogue) => open({ catalogue, signal }, ...location.hash.match(pattern).slice(1).map(decodeURIComponent)))
    .catch(troubleScreen);
  if (signal.aborted) return;
  if (screen.redirect) return location.replace(screen.redirect);

  const main = document.getElementById("screen");
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  document.title = screen.title ? `${screen.title} · Fairtale` : "Fairtale";
  document.getElementById("tools").replaceChildren(screen.tools ?? "");
  main.replaceChildren(screen.content);
  scrollTo(0, 0);
  if (!first) main.focus({ preventScroll: true });
}

async function followInvitation(_, code) {
  return { redirect: await joinGame(code) };
}

function keepKey(_, key) {
  keychain.serverKey = key;
  return { redirect: "#/" };
}

function troubleScreen(error) {
  if (error.status === undefined) console.error(error);
  const content = h(
    "section.sheet",
    h("h1", "This page is missing from the book"),
    h("p", { role: "alert" }, error.message),
    h(
      "p.row",
      h("a.button.primary", { href: "#/" }, "Back to the games"),
      h("button.button", { onclick: navigate }, "Try again"),
    ),
  );
  return { title: "Not here", content };
}

dropSecondTaps();
addEventListener("hashchange", navigate);
navigate();
