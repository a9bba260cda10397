// Reads the tale aloud with the browser's own speech. Play never waits for it.

import { h, icon } from "../lib/dom.js";

const TURNS_QUEUED = 2;
const PITCHES = [1.5, 0.6, 1.25, 0.8, 1.8, 0.4, 1.65, 0.7];
const RATES = [1.08, 0.92, 1];
const PIECES = /["“][^"”]*["”]|[^"“]+/g;
const SENTENCES = new Intl.Segmenter("en", { granularity: "sentence" });

/** It lasts from game to game, and not past a reload, since a browser speaks only after a tap. */
let wanted = false;

/** The chips that work it, or nothing where the browser has no speech. `question()` is what the table is asking. */
export function voiceChips(session, signal, question) {
  if (!window.speechSynthesis) return null;
  const toggle = h("button.chip", { "aria-pressed": wanted, onclick: flip }, icon("voice"), "Read aloud");
  const skip = h("button.chip", { disabled: true, hidden: !wanted, onclick: skipToTheQuestion }, "Skip");
  /** Each is `{text, speaker, turn}`. The question has no turn. */
  let queue = [];
  let speaking = null;
  let modelIsWriting = false;

  function flip() {
    toggle.setAttribute("aria-pressed", (wanted = !wanted));
    skip.hidden = !wanted;
    hush();
    tell(session.turns.at(-1));
  }

  function hush() {
    [queue, speaking, skip.disabled] = [[], null, true];
    speechSynthesis.cancel();
  }

  function skipToTheQuestion() {
    const rest = queue.filter(({ turn }) => turn === undefined);
    hush();
    queue = rest;
    speakNext();
  }

  /** Behind by more than a turn or two, it gives up the oldest. */
  function tell({ turn, narration, undo, facts }, words = undo ? facts[0].text : narration) {
    if (!wanted) return;
    const names = session.game.seats.map((seat) => seat.name);
    queue = [
      ...queue.filter((each) => each.turn !== undefined),
      ...parts(words, names).map((each) => ({ ...each, turn })),
    ];
    const kept = [...new Set(queue.map((each) => each.turn))].slice(-TURNS_QUEUED);
    queue = queue.filter((each) => kept.includes(each.turn));
    if (!modelIsWriting) queue.push({ text: question() });
    speakNext();
  }

  function speakNext() {
    if (speaking) return;
    const next = queue.shift();
    skip.disabled = !next;
    if (!next) return;
    const utterance = (speaking = new SpeechSynthesisUtterance(next.text));
    Object.assign(utterance, mannerOf(session.game.seats.findIndex((seat) => seat.name === next.speaker)));
    utterance.onend = utterance.onerror = () => {
      if (speaking !== utterance) return;
      speaking = null;
      speakNext();
    };
    speechSynthesis.speak(utterance);
  }

  session.on("turn", tell);
  session.on("aside", tell);
  session.on("narration", ({ turn, added }) => tell(turn, added));
  session.on("narrator", ({ writing }) => {
    const finished = modelIsWriting && !writing;
    modelIsWriting = writing;
    if (finished) tell(session.now, "");
  });
  signal.addEventListener("abort", hush);
  tell(session.turns.at(-1));
  return [toggle, skip];
}

/** Sentence by sentence, since some browsers fall silent in a long utterance. A quotation is spoken by its owner. */
function parts(prose, names) {
  const pieces = prose.match(PIECES) ?? [];
  let speaker = null;
  return pieces.flatMap((piece, place) => {
    const isQuoted = /^["“]/.test(piece);
    if (isQuoted) speaker = speakerOf(piece, pieces[place - 1] ?? "", pieces[place + 1] ?? "", names) ?? speaker;
    return [...SENTENCES.segment(piece.replace(/["“”*]/g, ""))]
      .filter(({ segment }) => /[\p{L}\d]/u.test(segment))
      .map(({ segment }) => ({ text: segment.trim(), speaker: isQuoted ? speaker : null }));
  });
}

/** Whoever is named just after it, as in `"Mine!" says Mira`, or else first in the sentence before. */
function speakerOf(quoted, before, after, names) {
  const firstNamed = (text = "") => {
    const words = ` ${text.replace(/['’]s\b|[^\p{L}\p{M}\d'’&_-]+/gu, " ")} `;
    const at = (name) => words.indexOf(` ${name} `);
    return names.filter((name) => at(name) >= 0).sort((one, other) => at(one) - at(other))[0];
  };
  const sentences = (text) => [...SENTENCES.segment(text.trim())].map(({ segment }) => segment);
  const isIntroduced = /[,:]\s*$/.test(before);
  const runsOn = !isIntroduced && !/\.["”]$/.test(quoted);
  return (runsOn && firstNamed(sentences(after)[0])) || firstNamed(sentences(before).at(-1));
}

/** The narrator's, at place -1, is plain. Voices on the device come first, since others send the words away. */
function mannerOf(place) {
  const english = speechSynthesis.getVoices().filter(({ lang }) => lang.startsWith("en"));
  const local = english.filter((voice) => voice.localService);
  const voices = (local.length ? local : english).toSorted((one, other) => other.default - one.default);
  const voice = voices.length ? { voice: voices[(place + 1) % voices.length] } : {};
  const manner = place < 0 ? {} : { pitch: PITCHES[place % PITCHES.length], rate: RATES[place % RATES.length] };
  return { lang: "en", ...voice, ...manner };
}
