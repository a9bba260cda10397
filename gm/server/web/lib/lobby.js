// A lobby as one screen knows it: where guests gather before a game.

import { api } from "./api.js";
import { recall, remember } from "./storage.js";

const LOOK_EVERY_MS = 1000;
const LOBBIES_REMEMBERED = 20;

export const latestLobby = () => recall("lobbies")?.[0];

/** Keeps the token that opens a lobby, and gives the lobby's address. */
export function keepLobby(id, token) {
  const others = (recall("lobbies") ?? []).filter((each) => each.id !== id);
  remember("lobbies", [{ id, token }, ...others].slice(0, LOBBIES_REMEMBERED));
  return `#/lobby/${id}`;
}

export function lobbyCalled(id) {
  const token = recall("lobbies")?.find((each) => each.id === id)?.token;
  const path = `/api/lobbies/${id}`;
  const call = (more = "", options = {}) => api(path + more, { ...options, token });

  /** Asks again and again, which holds no connection open. `hear` gets the lobby, or else the error that ends it. */
  async function follow(signal, hear) {
    while (!signal.aborted) {
      const news = document.hidden
        ? null
        : await call().catch((error) => ([401, 404].includes(error.status) ? error : null));
      if (news && !signal.aborted) hear(news);
      if (news instanceof Error) return;
      await new Promise((resume) => setTimeout(resume, LOOK_EVERY_MS));
    }
  }

  /** As an address that holds the picture, since an image cannot send the token. */
  async function qrCode() {
    const response = await fetch(`${path}/qr.svg`, { headers: { Authorization: `Bearer ${token}` } });
    return `data:image/svg+xml,${encodeURIComponent(await response.text())}`;
  }

  return { id, token, call, follow, qrCode };
}
