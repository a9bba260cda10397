// This browser's local storage. Where that is turned off or full, a value lasts until the page is left.

const PREFIX = "fairtale.";
const unsaved = new Map();

function ifAllowed(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export function recall(name) {
  return unsaved.get(name) ?? ifAllowed((store) => JSON.parse(store.getItem(PREFIX + name)));
}

export function remember(name, value) {
  unsaved.set(name, value);
  ifAllowed((store) => {
    store.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
  });
}

export function forget(name) {
  unsaved.delete(name);
  ifAllowed((store) => store.removeItem(PREFIX + name));
}

/** Every value whose name begins with `start`. */
export function recallAll(start) {
  const saved = (ifAllowed(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
  const names = new Set([...saved.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...names]
    .filter((name) => name.startsWith(start))
    .map(recall)
    .filter(Boolean);
}
