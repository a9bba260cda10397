// One table's line to the server. A browser has only six connections to a server, so not every tab may hold one.

import { parse } from "../lib/api.js";

const RECONNECT_MS = 2000;
const ASK_EVERY_MS = 2000;
const MOST_STREAMS = 3;

/**
 * Listens until `signal` aborts. `address()` is the stream's, and `events` handles each kind that it sends.
 * `link(up)` hears how the connection is. `catchUp()` asks outright, in place of the stream.
 */
export function keepInTouch(signal, { address, events, link, catchUp }) {
  const tabs = new BroadcastChannel("fairtale.streams");
  const tab = Math.random();
  const newerTabs = new Set();
  let stream = null;
  let timer = null;

  function hangUp() {
    clearTimeout(timer);
    stream?.close();
    stream = timer = null;
  }

  function listen() {
    hangUp();
    if (signal.aborted || document.hidden) return;
    newerTabs.clear();
    tabs.postMessage(tab);
    const own = (stream = new EventSource(address()));
    for (const [name, act] of Object.entries(events)) own.addEventListener(name, (event) => act(parse(event.data)));
    own.onopen = () => link(true);
    own.onerror = () => {
      link(false);
      // EventSource tries again by itself after a lost connection, but not after a refusal.
      if (own.readyState === EventSource.CLOSED) later(RECONNECT_MS, listen);
    };
  }

  function later(delay, next) {
    hangUp();
    const own = (timer = setTimeout(async () => {
      await catchUp();
      if (timer === own) next();
    }, delay));
  }

  const keepAsking = () => later(ASK_EVERY_MS, keepAsking);

  tabs.onmessage = ({ data }) => stream && newerTabs.add(data).size >= MOST_STREAMS && keepAsking();
  // A phone that slept may still believe in a connection that is long dead.
  document.addEventListener("visibilitychange", listen, { signal });
  addEventListener("online", listen, { signal });
  addEventListener("focus", () => stream || listen(), { signal });
  signal.addEventListener("abort", () => {
    hangUp();
    tabs.close();
  });
  listen();
}
