// What this browser remembers: the server's key, and its token for each game.

const GAME = "fairtale.game.";
const KEY = "fairtale.key";

// Where storage is turned off, a game still plays until the page is left.
const storage = (() => {
  try {
    return localStorage ?? {};
  } catch {
    return {};
  }
})();

export const keychain = {
  get serverKey() {
    return storage[KEY] ?? "";
  },

  set serverKey(key) {
    storage[KEY] = key;
  },

  /** `{id, game, token, glance, over, changed}`, or null. */
  find(id) {
    try {
      return JSON.parse(storage[GAME + id]);
    } catch {
      return null;
    }
  },

  all() {
    const ids = Object.keys(storage).filter((name) => name.startsWith(GAME));
    return ids.map((name) => this.find(name.slice(GAME.length))).filter(Boolean);
  },

  keep({ id, game, token }, { glance, over }) {
    storage[GAME + id] = JSON.stringify({ id, game, token, glance, over, changed: Date.now() / 1000 });
  },

  forget(id) {
    delete storage[GAME + id];
  },
};
