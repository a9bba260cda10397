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

  /** `{id, game, token, glance, over, changed}`, or null. */
  find: (id) => recall(GAME + id),

  all: () => recallAll(GAME),

  keep({ id, game, token }, { glance, over }) {
    remember(GAME + id, { id, game, token, glance, over, changed: new Date().toISOString() });
  },

  forget: (id) => forget(GAME + id),
};
