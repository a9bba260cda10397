// By the second tap of a double tap, the control under the finger may be the next player's, or the next row's.

const CONTROLS = "button, a, label, summary";

/** Drops every such tap. Only a coin, a die or a control marked `data-repeats` can be tapped twice running. */
export function dropSecondTaps() {
  let first = null;
  function judge(event) {
    const control = event.target.closest(CONTROLS);
    const repeats = control === first && control?.matches("label, [data-repeats]");
    if (event.detail <= 1) first = control;
    if (event.detail <= 1 || !control || repeats) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("click", judge, { capture: true });
}
