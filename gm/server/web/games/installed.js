// The board that an installed game may bring. docs/adding-a-game.md says what it is promised.

import { h } from "../lib/dom.js";

/** One that fails to load or to draw gives way to `usualBoard`. */
export async function installedLook({ board_files: [script, style] }, usualBoard) {
  const own = await import(script).catch((error) => console.warn(error));
  if (!own) return {};
  if (style) document.head.append(h("link", { rel: "stylesheet", href: style }));

  function board(session) {
    const [canvas, usual] = [h("div.board.installed"), usualBoard(session)];
    const element = h("div.scenes", canvas);
    function show(turn, before, options) {
      try {
        const { state, over, winners, awaiting } = turn;
        own.draw(canvas, structuredClone({ state, over, winners, waitingFor: awaiting?.who[0] ?? null }));
      } catch (error) {
        console.warn(error);
        element.replaceChildren(usual.element);
      }
      usual.show(turn, before, options);
    }
    return { element, show };
  }
  return { board };
}
