export function draw(board, { state, waitingFor }) {
  const lanes = Object.entries(state.scores).map(([name, score]) => {
    const lane = document.createElement("label");
    const bar = Object.assign(document.createElement("progress"), { max: state.goal, value: score });
    lane.append(`${name}: ${score}${name === waitingFor ? `, with ${state.pot} in the pot` : ""}`, bar);
    return lane;
  });
  board.replaceChildren(...lanes);
}
