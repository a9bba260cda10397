// One seat: a puppet that grows with its age, its speech bubble and its plaque.

import { puppet } from "../../art/puppet.js";
import { h, icon, redraw, setVars, unseen } from "../../lib/dom.js";
import { animate, offset } from "../../lib/motion.js";
import { count } from "../../lib/words.js";

const SMALLEST = 6;
const YEARS_TO_GROW = 11;
const SPECTACLES_FROM = 40;
const GREY_FROM = 60;

export function seatFigure({ name, voice }, place, opening) {
  const figure = puppet(name, place);
  const bubble = h("p.bubble");
  const age = h("b.age");
  const crown = h("span.crown", icon("crown"), unseen("Winner"));
  const original = opening.facts
    .find(({ cells }) => cells[0] === name)
    ?.cells.at(-1)
    .match(/\d+/)?.[0];
  const element = h(
    "li.seat",
    { "data-name": name, "data-colour": figure.dataset.colour },
    h(
      "p.plaque",
      h("span.name", { vars: { letters: Math.max(...name.split(/[ -]/).map((word) => word.length)) } }, name),
      unseen(", age "),
      age,
      " ",
      h("small", original && `was ${original}`, voice && h("span.voice", ` · ${voice}`)),
    ),
    h("div.figure", figure, h("div.overhead", crown, bubble)),
  );

  function setAge(years, crowned) {
    age.textContent = years;
    setVars(element, { growth: Math.max(1 - Math.exp((SMALLEST - years) / YEARS_TO_GROW), 0) });
    figure.toggleAttribute("data-spectacles", years >= SPECTACLES_FROM);
    figure.toggleAttribute("data-grey", years >= GREY_FROM);
    crown.hidden = !crowned;
  }

  function setTurn({ state, awaiting, winners, over }, retrieval) {
    const beforeTheRolls = ["declaration", "retrieval_rolls"].includes(awaiting?.kind);
    const declared = beforeTheRolls && state.declared[name];
    const picking = awaiting?.kind === "exchange_target" && awaiting.who.includes(name);
    const rolled = !over && !declared && !picking && retrieval;
    const luck = rolled && (rolled.gained ? "good" : "bad");
    redraw(
      bubble,
      picking && "My pick!",
      declared && `${count(declared, "year")}!`,
      rolled && `${rolled.dice} ${rolled.gained ? "✓" : "✗"}`,
    );
    bubble.dataset.look = luck || "plain";
    figure.dataset.mood = picking || winners.includes(name) ? "good" : luck || "plain";
    element.toggleAttribute("data-awaited", Boolean(awaiting?.who.includes(name)));
  }

  function sendAgeTo(other, duration) {
    const { x, y } = offset(age, other.age);
    const translate = ["0 0", `${x / 2}px ${y / 2 - (x > 0 ? 130 : 70)}px`, `${x}px ${y}px`];
    animate(age, { translate, scale: [1, 1.7, 1] }, { duration });
  }

  return { element, figure, age, heart: figure.querySelector(".head"), setAge, setTurn, sendAgeTo };
}

/** Each seat's retrieval roll in a turn, from the columns of its facts. It only decorates: ages come from the state. */
export function retrievalsIn({ facts }) {
  const rolls = facts.map(({ cells }) => cells).filter((cells) => ["✓", "✗"].includes(cells[3]));
  return new Map(
    rolls.map(([name, dice, , , ages]) => {
      const [from, to = from] = ages.match(/\d+/g).map(Number);
      return [name, { dice: dice.trim(), gained: to - from }];
    }),
  );
}
