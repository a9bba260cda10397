// Inviting others, and who holds which seat.

import { h } from "../lib/dom.js";
import { openDialog, troubleSpot } from "../lib/forms.js";

const HOLDERS = { you: "yours", host: "the host's", guest: "on another screen" };
const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

export function showSeats(session) {
  const trouble = troubleSpot();
  const { dialog, fill } = openDialog("Gather round");
  const open = new AbortController();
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
    session.reseat(await session.call(""));
  }

  function draw() {
    const { code, join_url, seats, host } = session.game;
    const { host: address, hostname } = new URL(join_url);
    fill(
      h(
        "div.invitation",
        h("img", { src: `${session.address}/qr.svg?drawn=${drawn}`, alt: "A QR code that joins this game" }),
        h("p", "Scan this, or open ", h("b", address), " and type", h("strong.code", code)),
      ),
      LOOPBACK.includes(hostname) &&
        h("p.aside", "Only this machine can reach the table. To let phones join, start it with: fairtale serve --lan"),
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

  session.on("seats", draw, { signal: open.signal });
  dialog.addEventListener("close", () => open.abort());
  draw();
}

/** What the tray offers to somebody who has no seat yet. */
export function freeSeats(session, trouble) {
  const { seats, host } = session.game;
  if (host || seats.some((seat) => seat.yours)) return null;
  const free = seats.filter((seat) => seat.claimable && !seat.holder);
  const take = (seat) => changeSeat(session, seat, "PUT").catch((error) => (trouble.textContent = error.message));
  return [
    h("p.note", free.length ? "You are watching. Which one are you?" : "You are watching. Every seat is taken."),
    h(
      "div.row",
      free.map((seat) => h("button.button.primary", { onclick: () => take(seat) }, `Play as ${seat.name}`)),
    ),
  ];
}

async function changeSeat(session, seat, method) {
  session.reseat(await session.call(`/seats/${encodeURIComponent(seat.name)}`, { method }));
}
