// The fields that several games ask of a seat.

import { company, keepCompany, keepOptions, sameName } from "../lib/company.js";
import { h, icon } from "../lib/dom.js";
import { field, roster, select } from "../lib/forms.js";
import { capital } from "../lib/words.js";

const TEMPERAMENTS = ["steady", "cautious", "bold", "spiteful", "cunning"];
const DIFFICULTIES = ["easy", "normal", "hard"];

/** `seat` is "player" or "rival". */
export function nameField(suggested, seat = "player", label = "Name") {
  // A colon would be read as the end of the name.
  const input = h("input", {
    "data-seat": seat,
    required: true,
    pattern: "[^:]*[^:\\s][^:]*",
    title: "A name, without a colon",
    autocomplete: "off",
    autocapitalize: "words",
    value: suggested,
  });
  return { element: field(label, input), value: () => input.value.trim() };
}

/** The players with a guest among them: in the place of that phone or that name, or else of a blank, or at the end. */
export function withGuest(players, guest) {
  const tests = [(each) => each.guest === guest.guest, (each) => sameName(each.name, guest.name), (each) => !each.name];
  const place = [...tests.map((test) => players.findIndex(test)), players.length].find((found) => found >= 0);
  return players.toSpliced(place, 1, { ...guest, brings: { ...players[place]?.brings, ...guest.brings } });
}

/**
 * A set-up form of players and rivals, which opens as this screen last had them.
 * `players` and `rivals` are `{legend, bringing}`, and `rivals` also has `suggested` and how many to `startWith`.
 * Rivals that `areAllAlike` have no difficulty.
 */
export function seating(game, players, rivals) {
  const known = company();
  const taken = () => [...playerList.rows(), ...rivalList.rows()].map((row) => row.person().name);
  const fresh = () => rivals.suggested.find(({ name }) => !taken().some((each) => sameName(each, name))) ?? {};
  const playerRow = (person = {}) => row(game, person, "player", players.bringing(person.brings?.[game]));
  const rivalRow = (person = fresh(), place = 0) => {
    const usual = rivals.suggested[place % rivals.suggested.length].brings?.[game];
    return row(game, person, "rival", rivals.bringing(person.brings?.[game] ?? usual));
  };
  const playerList = roster(players.legend, "player", known.players ?? [{}], playerRow);
  const rivalList = roster(
    rivals.legend,
    "rival",
    known.rivals ?? rivals.suggested.slice(0, rivals.startWith),
    rivalRow,
  );
  const difficulty = menuField(
    "Difficulty, for rivals left at Any",
    DIFFICULTIES,
    known.options[game]?.difficulty ?? "normal",
  );
  const people = (list) => list.rows().map((each) => each.person());
  const untouched = JSON.stringify(people(rivalList));

  function keep() {
    // Until somebody chooses rivals, each game offers its own.
    const chosen = company().rivals || JSON.stringify(people(rivalList)) !== untouched;
    keepCompany({ players: people(playerList), rivals: chosen ? people(rivalList) : null });
    keepOptions(game, { ...company().options[game], difficulty: difficulty.value() });
  }

  function welcome(guest) {
    const before = people(playerList);
    const after = withGuest(before, guest);
    const place = after.findIndex((each, at) => each !== before[at]);
    playerList.put(place, after[place]);
  }

  function wishes() {
    const npcs = rivalList.values();
    // At a table without rivals, a difficulty would supply some.
    return {
      players: playerList.values(),
      npcs,
      options: npcs.length && !rivals.areAllAlike ? { difficulty: difficulty.value() } : {},
    };
  }

  return {
    element: [playerList.element, rivalList.element, !rivals.areAllAlike && difficulty.element],
    wishes,
    keep,
    welcome,
  };
}

function row(game, person, seat, brought) {
  const name = nameField(person.name, seat);
  const temperament =
    seat === "rival" ? menuField("Temperament", ["", ...TEMPERAMENTS], person.temperament ?? "") : null;
  const onPhone = person.guest && h("p.note.on-phone", icon("phone"), "Joined by phone");
  return {
    element: h("div.row", name.element, brought.element, temperament?.element, onPhone),
    value: () => [name.value(), brought.value(), temperament?.value()].filter(Boolean).join(":"),
    person: () => ({
      ...person,
      name: name.value(),
      temperament: temperament?.value(),
      brings: { ...person.brings, [game]: brought.draft() },
    }),
  };
}

function menuField(label, choices, chosen) {
  const menu = select(
    choices.map((each) => [each, capital(each) || "Any"]),
    chosen,
  );
  return { element: field(label, menu), value: () => menu.value };
}
