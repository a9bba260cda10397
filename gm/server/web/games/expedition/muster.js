// Everybody, team by team. Tap somebody to bench them, move them, or swap them with another.

import { portrait } from "../../art/puppet.js";
import { openDialog } from "../../lib/dialog.js";
import { h, redraw } from "../../lib/dom.js";
import { field, troubleSpot } from "../../lib/forms.js";
import { capital, count, spellPool } from "../../lib/words.js";
import { switcher } from "../../table/buttons.js";

const BASE = "The base";
const SKILLS = ["foraging", "exploring", "friendliness"];
const MOST_LISTED = 60;

export function showMuster(session, firstTeam) {
  const { fill, signal } = openDialog("The castaways");
  const trouble = troubleSpot();
  const done = h("p.note", { role: "status" });
  let [team, chosen] = [firstTeam, null];

  const groups = () => [...session.now.state.teams.map(({ name }) => name), BASE];

  /** In team order, or at the base the ablest first. */
  function membersOf(name) {
    const { people, teams } = session.now.state;
    const members = teams.find((each) => each.name === name)?.members;
    if (members) return members.map((member) => people.find((person) => person.name === member));
    const worth = (person) => SKILLS.flatMap((skill) => person[skill]).reduce((sum, sides) => sum + sides, 0);
    return people
      .filter((person) => !person.team)
      .sort((one, other) => worth(other) - worth(one))
      .slice(0, MOST_LISTED);
  }

  function draw() {
    const mayOrder = session.ownOptions().length > 0;
    const row = (person) =>
      h(
        "li",
        h(
          "button.castaway",
          {
            "aria-expanded": person.name === chosen,
            "data-key": person.name,
            disabled: !mayOrder,
            onclick: () => pick(team, person.name),
          },
          portrait(person.name, person.kind),
          h("span", h("b", person.name), " ", h("small", describe(person, session.now.state.bonds))),
        ),
        mayOrder && person.name === chosen && orders(person),
      );
    fill(
      switcher("Team", groups(), team, (name) => pick(name, null)),
      done,
      trouble.element,
      h("ul.muster", membersOf(team).map(row)),
    );
  }

  function pick(name, person) {
    [team, chosen] = [name, person === chosen ? null : person];
    draw();
  }

  function orders({ name, team: own }) {
    const order = (line, label) =>
      h("button.chip", { "aria-label": capital(line), onclick: () => session.say(line) }, label);
    const other = h(
      "select",
      groups()
        .filter((group) => own || group !== BASE)
        .map((group) =>
          h(
            "optgroup",
            { label: group },
            membersOf(group)
              .filter((each) => each.name !== name)
              .map((each) => h("option", { value: each.name }, `${each.name}: ${dice(each)}`)),
          ),
        ),
    );
    const moves = groups().filter((group) => group !== own && group !== BASE);
    return h(
      "div.stack",
      h(
        "div.row",
        field(`Swap ${name} with`, other),
        h("button.button", { onclick: () => session.say(`swap ${name} and ${other.value}`) }, "Swap"),
      ),
      h(
        "div.switcher",
        own && order(`bench ${name}`, "Bench"),
        moves.map((group) => order(`move ${name} to the ${group}`, `To the ${group}`)),
      ),
    );
  }

  session.on(
    "turn",
    (turn) => {
      redraw(done, turn.facts[0]?.text);
      pick(team, null);
    },
    { signal },
  );
  session.on(
    "answer",
    ({ accepted, message }) => {
      trouble.show(accepted ? "" : message);
      if (!accepted) trouble.element.scrollIntoView({ block: "nearest" });
    },
    { signal },
  );
  draw();
}

function dice(person) {
  const skilled = SKILLS.filter((skill) => person[skill].length);
  return skilled.map((skill) => `${skill} ${spellPool(person[skill])}`).join(", ") || "no dice";
}

function describe(person, bonds) {
  const friends = bonds
    .filter(({ between }) => between.includes(person.name))
    .map(({ between, pool }) => `${between.find((name) => name !== person.name)} ${spellPool(pool)}`);
  const notes = [
    dice(person),
    friends.length > 0 && `friends: ${friends.join(", ")}`,
    person.ill && `ill for ${count(person.ill, "turn")}`,
    person.away && `away for ${count(person.away, "turn")}`,
  ];
  return notes.filter(Boolean).join(" · ");
}
