// Looking back at a finished game: its chances where the game has a solver, and how its figures moved.

import { colourOf } from "../art/puppet.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { count, percent } from "../lib/words.js";
import { chart } from "./chart.js";
import { ledger } from "./facts.js";

export async function showReview(session, look, offer) {
  const { fill } = openDialog("How the tale turned", h("p.waiting", { role: "status" }, "Weighing every move…"));
  try {
    fill(offer.has_review ? weighed(await session.call("/review")) : await summary(session, look));
  } catch (error) {
    fill(h("p.trouble", { role: "alert" }, error.message), await summary(session, look).catch(() => null));
  }
}

async function summary(session, look) {
  const step = look.step(session.now);
  const { moments } = await session.call(`/moments?each=${step === "roll" ? "move" : "round"}`);
  const measures = moments.map(({ state }) => look.measure(state));
  return [trends(measures, step), h("h3", "How it ended"), ledger(closingFacts(session))];
}

function weighed({ seats, moments, turning_point: turn, costliest, fortunes, luck_share, exact, assumes }) {
  const lines = seats.map((name, place) => ({
    name,
    colour: colourOf(place),
    values: moments.map(({ chances }) => chances[name]),
  }));
  const swing = `${turn.who}'s chance went from ${percent(turn.before)} to ${percent(turn.after)}`;
  return [
    h("h3", "The chance of winning"),
    chart(lines, {
      top: 1,
      topLabel: "100%",
      mark: turn.moment,
      description: `Each seat's chance, move by move. In round ${turn.round}, ${swing}.`,
    }),
    h("h3", "The turning point"),
    h("p", `At the dotted line, in round ${turn.round}, ${swing}.`),
    h(
      "ul.ledger",
      turn.facts.map((text) => h("li", text)),
    ),
    h("h3", "The costliest choices"),
    costliest.length ? h("ul.ledger", costliest.map(regret)) : h("p", "No choice cost anything worth telling."),
    h("h3", "Luck or judgement?"),
    h("p", `Luck made ${percent(luck_share)} of all the swings.`),
    fortuneTable(seats, fortunes),
    h("p.note", `${exact ? "These figures are exact." : "These figures are estimates."} ${assumes}`),
  ];
}

function regret({ round, who, played, best, chance, best_chance }) {
  const [got, missed] = [chance, best_chance].map((share) => `${(share * 100).toFixed(1)}%`);
  return h("li", `Round ${round}: ${who} chose to ${played} (${got}). The best was to ${best} (${missed}).`);
}

function fortuneTable(seats, fortunes) {
  const signed = (share) => (Math.round(share * 100) > 0 ? "+" : "") + percent(share);
  const row = (name, { start, luck, own_choices, other_choices, result }) =>
    h(
      "tr",
      h("th", { scope: "row" }, name),
      [percent(start), ...[luck, own_choices, other_choices].map(signed), percent(result)].map((cell) => h("td", cell)),
    );
  return h(
    "table",
    h(
      "thead",
      h(
        "tr",
        ["Seat", "Start", "Luck", "Own choices", "Others' choices", "End"].map((title) =>
          h("th", { scope: "col" }, title),
        ),
      ),
    ),
    h(
      "tbody",
      seats.map((name) => row(name, fortunes[name])),
    ),
  );
}

function trends(measures, step) {
  if (measures.length < 2) return null;
  return h(
    "div.trends",
    Object.keys(measures.at(-1)).map((title, place) => {
      const values = measures.map((measure) => measure[title] ?? 0);
      const name = `${title}: ${values[0]} to ${values.at(-1)}`;
      return chart([{ name, values, colour: colourOf(place) }], {
        top: Math.max(...values),
        description: `${name}, over ${count(values.length - 1, step)}`,
      });
    }),
  );
}

function closingFacts(session) {
  const { facts } = session.turns[session.path.at(-1)];
  return facts.slice(
    Math.max(
      facts.findLastIndex((fact) => fact.look === "heading"),
      0,
    ),
  );
}
