// The server's key, and this browser's token for each game.

import { forget, recall, recallAll, remember } from "./storage.js";

const GAME = "game.";

export const keychain = {
  get serverKey() {
    return recall("key") ?? "";
  },

  set serverKey(key) {
    remember("key", key);
  },

  /** `{id, token, changed}`, or null. `changed` is when this browser last opened it. */
  find: (id) => recall(GAME + id),

  /** The latest first. */
  all: () => recallAll(GAME).sort((a, b) => new Date(b.changed) - new Date(a.changed)),

  keep: (id, token) => remember(GAME + id, { id, token, changed: new Date().toISOString() }),

  forget: (id) => forget(GAME + id),
};
