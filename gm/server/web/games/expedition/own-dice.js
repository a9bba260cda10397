// Whether the leader rolls real dice, and for which team.

import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { switcher } from "../../table/buttons.js";

const MODES = { Off: "auto", "Our side's": "mine", "Both sides'": "manual" };

export function showOwnDice(session) {
  const { fill, signal } = openDialog("Real dice");

  function draw() {
    const { state, dice } = session.now;
    const [modes, teams] = [Object.keys(MODES), state.teams.map(({ name }) => name)];
    const mode = modes.find((name) => MODES[name] === dice);
    const chooseMode = (name) => name !== mode && session.say(`dice ${MODES[name]}`);
    const chooseTeam = (name) => name !== state.dice_team && session.say(`roll for the ${name}`);
    fill(
      h("p", "You can roll for one team, and the game master rolls for the others."),
      switcher("Dice", modes, mode, chooseMode),
      switcher("Team", teams, state.dice_team, chooseTeam, dice === "auto" ? [] : teams),
    );
  }

  session.on("turn", draw, { signal });
  draw();
}
