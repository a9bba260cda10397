// Paper people. A name always gives the same face, and `--growth` (0 to 1) sets the height.

import { svg } from "../lib/dom.js";

const COLOURS = 8;
const SKINS = ["#f7d3b0", "#eab98c", "#cf9567", "#a86f47", "#8a583a"];
const HAIRS = ["#3a2a2e", "#7a4326", "#d9a441", "#b5482a", "#241f33"];
const FRINGES = [
  "M34 60q-4-30 26-30t26 30q-6-6-9-16-14 10-36 6-4 4-7 10z",
  "M34 64q-5-34 26-34t26 34q-4-16-26-22-22 6-26 22z",
  "M34 58q-8-14 3-19 2-12 15-9 8-6 16 0 13-3 15 9 11 5 3 19-4-10-12-10-6 3-14-1-8 4-14 1-8 0-12 10z",
];
const HATS = [
  ["M24 42q36-14 72 0-36 9-72 0zM38 38Q50 8 62-10q12-4 22 8-10-3-13 2 2 18 11 38z", "M39 34q21-5 41 0l2 5q-22-5-45 0z"],
  ["M28 44q6-28 36-26 18 2 28 24-32-8-64 2z", "M72 32q2-26 26-32 0 24-26 32z"],
  ["M35 42q-2-26 25-26t25 26z", "M33 38q27-8 54 0v7q-27-8-54 0zM60 18a7 7 0 1 0-.1 0z"],
  [
    "M34 42Q34 22 16 24q14-20 36 2 2-16 8-22 6 6 8 22 22-22 36-2-18-2-18 18-26-8-52 0z",
    "M16 30a4 4 0 1 0-.1 0zM104 30a4 4 0 1 0-.1 0zM60 7a4 4 0 1 0-.1 0z",
  ],
  ["M22 42q38-12 76 0-38 8-76 0zM41 38l-3-32q22-6 44 0l-3 32z", "M40 28h40l-1 8H41z"],
];
const EARS = [
  [/folk$/, "M44 38Q24 40 26 24q14-8 24 8zM76 38q20 2 18-14-14-8-24 8z"],
  [/elf|gnome|goblin|troll|dryad/, "M38 68Q22 62 18 46q14 2 20 10zM82 68q16-6 20-22-14 2-20 10z"],
  [/android|cyborg|martian|hologram|void/i, "M58 34V22a5 5 0 1 1 4 0v12zM29 52h8v16h-8zM83 52h8v16h-8z"],
];

export const colourOf = (place) => place % COLOURS;

export function puppet(name, place, { kind = "", hat = true } = {}) {
  const [crown, trim] = HATS[place % HATS.length];
  return svg(
    "svg.puppet",
    { viewBox: "0 -16 120 236", "aria-hidden": "true", "data-colour": colourOf(place), vars: complexion(name) },
    svg("ellipse.shadow", { cx: 60, cy: 213, rx: 38, ry: 6 }),
    svg("path.boots", { d: "M46 198h11v16H38q-1-7 8-8zM63 198h11v8q9 1 8 8H63z" }),
    svg("path.staff", { d: "M104 214V112q0-14-10-12t-4 12" }),
    svg("g.hands", svg("circle.skin", { cx: 25, cy: 154, r: 7 }), svg("circle.skin", { cx: 95, cy: 154, r: 7 })),
    svg(
      "g.body",
      svg("path.sleeves", { d: "M48 80Q24 92 15 148l20 4 25-40 25 40 20-4Q96 92 72 80z" }),
      svg("path.cloth", { d: "M45 80q15-6 30 0l16 120q-31 12-62 0z" }),
      svg("path.trim", { d: "M38 134q22 6 44 0l1 9q-23 6-46 0zM30 192q30 11 60 0l1 8q-31 12-62 0z" }),
      svg("path.trim", { d: "M60 100l3 8 7 3-7 3-3 8-3-8-7-3 7-3z" }),
    ),
    svg("g.head", face(name, kind), hat && [svg("path.cloth", { d: crown }), svg("path.trim", { d: trim })]),
  );
}

/** A head alone, for a crowd. */
export function portrait(name, kind) {
  return svg(
    "svg.puppet.portrait",
    { viewBox: "16 12 88 80", "aria-hidden": "true", vars: complexion(name) },
    face(name, kind),
  );
}

function face(name, kind) {
  const ears = EARS.find(([kinds]) => kinds.test(kind));
  return [
    ears && svg("path.skin", { d: ears[1] }),
    svg("circle.skin", { cx: 60, cy: 59, r: 25 }),
    svg("path.hair", { d: pick(FRINGES, name, 3) }),
    svg("path.cheeks", { d: "M44 68h.1M76 68h.1" }),
    svg("path.eyes", { d: "M50 59v2M70 59v2" }),
    svg("path.line.asleep", { d: "M45 60q5 4 10 0M65 60q5 4 10 0" }),
    svg("path.line.spectacles", { d: "M57 60a7 7 0 1 0 0 .1h6a7 7 0 1 0 0-.1" }),
    svg("path.line.smile", { d: "M54 71q6 5 12 0" }),
    svg("path.line.frown", { d: "M55 75q5-5 10 0" }),
    svg("path.grin", { d: "M52 69h16q-1 10-8 10t-8-10z" }),
  ];
}

function complexion(name) {
  return { skin: pick(SKINS, name, 1), hair: pick(HAIRS, name, 2) };
}

function pick(choices, name, salt) {
  const hash = [...name].reduce((sum, letter) => (sum * (29 + salt * 2) + letter.codePointAt(0)) % 9973, salt);
  return choices[hash % choices.length];
}
