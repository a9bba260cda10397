// Small helpers for English.

const AND = new Intl.ListFormat("en-GB");

export const listing = (names) => AND.format(names);
export const count = (number, one, many = `${one}s`) => `${number.toLocaleString("en")} ${number === 1 ? one : many}`;
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const percent = (share) => `${Math.round(share * 100)}%`;
export const spellPool = (pool) => pool.map((sides) => `d${sides}`).join("+");
export const range = (length) => Array.from({ length }, (_, index) => index);

/** A key of some JSON, as a label. */
export const spoken = (key) => capital(key.replaceAll("_", " "));
