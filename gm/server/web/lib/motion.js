// Flourishes. Under reduced motion each does nothing, or goes straight to its end.

import { h } from "./dom.js";
import { range } from "./words.js";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
const counters = new WeakMap();

export const mayMove = () => !reduced.matches && !document.hidden;

export function animate(element, keyframes, options) {
  return mayMove() ? element.animate(keyframes, { easing: "ease-in-out", ...options }) : null;
}

export function pop(element, delay = 0) {
  animate(element, { scale: [1, 1.25, 1] }, { duration: 450, delay });
}

/** Runs a number up or down to `value`. */
export function countTo(element, value, duration = 700) {
  cancelAnimationFrame(counters.get(element));
  const from = Number(element.textContent || value);
  const began = performance.now();
  const step = () => {
    const done = mayMove() ? Math.min((performance.now() - began) / duration, 1) : 1;
    element.textContent = Math.round(from + (value - from) * done);
    if (done < 1 && from !== value) counters.set(element, requestAnimationFrame(step));
  };
  step();
}

/** How far the middle of `to` lies from the middle of `from`. */
export function offset(from, to) {
  const [a, b] = [from, to].map((element) => element.getBoundingClientRect());
  return { x: b.x + b.width / 2 - a.x - a.width / 2, y: b.y + b.height / 2 - a.y - a.height / 2 };
}

/** Sends sparks in an arc from one element to another, inside `stage`. */
export function sparks(stage, from, to, number) {
  if (!mayMove()) return;
  const [start, end] = [offset(stage, from), offset(stage, to)];
  const lift = 30 + Math.abs(end.x - start.x) / 5;
  const flight = range(11).map((step) => {
    const along = step / 10;
    const arc = Math.sin(along * Math.PI);
    const [x, y] = [start.x + (end.x - start.x) * along, start.y + (end.y - start.y) * along - arc * lift];
    return { translate: `${x}px ${y}px`, scale: 0.5 + arc, opacity: step % 10 ? 1 : 0 };
  });
  for (const place of range(number)) briefly(stage, h("i.spark"), flight, { duration: 800, delay: place * 110 });
}

export function confetti(stage) {
  if (!mayMove()) return;
  const { width, height } = stage.getBoundingClientRect();
  for (const place of range(48)) {
    const x = (Math.random() - 0.5) * width;
    const fall = {
      translate: [`${x}px ${-height / 2}px`, `${x + (Math.random() - 0.5) * 160}px ${height / 2}px`],
      rotate: ["0deg", `${Math.random() * 1080}deg`],
      opacity: [1, 1, 0],
    };
    const timing = { duration: 2200 + Math.random() * 1400, delay: 600 + Math.random() * 1200, easing: "ease-in" };
    briefly(stage, h("i.confetti", { "data-colour": place % 8 }), fall, timing);
  }
}

/** Shows an ornament for the length of one animation. */
export function briefly(parent, ornament, keyframes, options) {
  if (!mayMove()) return;
  ornament.setAttribute("aria-hidden", "true");
  parent.append(ornament);
  ornament.animate(keyframes, options).onfinish = () => ornament.remove();
}
