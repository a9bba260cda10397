// Inviting others, and who holds which seat.

import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { troubleSpot } from "../lib/forms.js";
import { listing } from "../lib/words.js";

const HOLDERS = { you: "yours", host: "the host's", guest: "on another screen" };
const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/** For a game or a lobby. `picture` is the address of its QR code. */
export function invitation({ code, join_url }, picture) {
  const { host: address, hostname } = new URL(join_url);
  return [
    h(
      "div.invitation",
      h("img", { src: picture, alt: "A QR code that joins this game" }),
      h("p", "Scan this, or open ", h("b", address), " and type", h("strong.code", code)),
    ),
    LOOPBACK.includes(hostname) &&
      h("p.aside", "Only this machine can reach the table. To let phones join, start it with: fairtale serve --lan"),
  ];
}

export function showSeats(session) {
  const trouble = troubleSpot();
  const { fill, signal } = openDialog("Gather round");
  // A new address makes the browser fetch a new picture. The code itself stays out of addresses.
  let drawn = Date.now();

  function seatRow(seat) {
    const act = (label, method) =>
      h(
        "button.button",
        { "data-key": seat.name, onclick: () => trouble.attempt(() => changeSeat(session, seat, method)) },
        label,
      );
    const mayFree = seat.holder === "you" || session.game.host;
    return h(
      "li",
      h("span", h("b", seat.name), h("small", HOLDERS[seat.holder] ?? "free, so the host plays it")),
      seat.holder ? mayFree && act(`Free ${seat.name}'s seat`, "DELETE") : act(`Play as ${seat.name}`, "PUT"),
    );
  }

  async function dismissGuests() {
    await session.call("/guests", { method: "DELETE" });
    drawn = Date.now();
    await readCode();
  }

  // The stream does not carry the code, which another of the host's screens may have changed.
  const readCode = async () => session.reseat(await session.call(""));

  function draw() {
    const { seats, host } = session.game;
    fill(
      invitation(session.game, `${session.address}/qr.svg?drawn=${drawn}`),
      h("ul.seats", seats.filter((seat) => seat.claimable).map(seatRow)),
      h("p.note", "Whoever joins and takes no seat can watch."),
      host &&
        h(
          "button.chip",
          { "data-key": "dismiss", onclick: () => trouble.attempt(dismissGuests) },
          "Send all guests away and change the code",
        ),
      trouble.element,
    );
  }

  session.on("seats", draw, { signal });
  draw();
  readCode().catch((error) => trouble.show(error.message));
}

/** What the tray offers to somebody who is waiting: a seat to take, or for the host one to take over from a dead phone. */
export function seatOffers(session, names, trouble) {
  const { seats, host } = session.game;
  const offer = (selector, seat, method, label) =>
    h(selector, { onclick: () => trouble.attempt(() => changeSeat(session, seat, method)) }, label);
  if (host) {
    const awaited = seats.filter((seat) => names.includes(seat.name));
    return h(
      "div.switcher",
      awaited.map((seat) => offer("button.chip", seat, "DELETE", `Take over for ${seat.name}`)),
    );
  }
  const held = seats.filter((seat) => seat.holder === "you");
  if (held.length) return h("p.note", `You are ${listing(held.map((seat) => seat.name))}.`);
  const free = seats.filter((seat) => seat.claimable && !seat.holder);
  return h(
    "div.stack.free-seats",
    h(
      "p.note",
      `You are watching. ${free.length ? "Which one are you?" : "Every seat is taken, but the host can free one."}`,
    ),
    h(
      "div.row",
      free.map((seat) => offer("button.button.primary", seat, "PUT", `Play as ${seat.name}`)),
    ),
  );
}

async function changeSeat(session, seat, method) {
  session.reseat(await session.call(`/seats/${encodeURIComponent(seat.name)}`, { method }));
}
