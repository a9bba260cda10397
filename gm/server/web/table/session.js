// One browser's copy of a game, kept level with the server's.

import { api, sendOnce } from "../lib/api.js";
import { openGame } from "../lib/joining.js";
import { keychain } from "../lib/keychain.js";
import { keepInTouch } from "./line.js";

/** Tells its listeners of: turn, aside, narration, narrator, seats, busy, answer, link and closed. */
export class Session {
  /** Every turn by its number, undos and talk included. */
  turns = [];
  /** The numbers of those that still count. */
  path = [];
  #events = new EventTarget();
  #closing = new AbortController();
  #sending = new Set();
  /** The last line, if it was answered with an offer. */
  #offered = null;

  static async open(id, signal) {
    const session = new Session(await openGame(id));
    await session.#readTurns();
    if (signal.aborted) return session;
    keychain.keep(id, session.game.token);
    session.#listen(signal);
    return session;
  }

  constructor(game) {
    this.game = game;
    this.address = `/api/games/${game.id}`;
  }

  get now() {
    return this.turns.findLast((turn) => !turn.aside);
  }

  isUndone({ turn, undo, aside, parent }) {
    return !undo && !this.path.includes(aside ? parent : turn);
  }

  /** Those awaited for whom this browser may move. */
  ownWaiting() {
    return this.ownAmong(this.now.awaiting?.who ?? []);
  }

  ownAmong(names) {
    const others = new Set(this.game.seats.filter((seat) => !seat.yours).map((seat) => seat.name));
    return names.filter((name) => !others.has(name));
  }

  /** The choices open to this browser, each with its `seat`. */
  ownOptions() {
    return this.ownWaiting().flatMap((seat) =>
      (this.now.awaiting.options[seat] ?? []).map((option) => ({ ...option, seat })),
    );
  }

  on(name, listener, options) {
    this.#events.addEventListener(name, (event) => listener(event.detail), options);
  }

  call(path, options) {
    return api(this.address + path, { ...options, token: this.game.token });
  }

  /** Says a line, and resolves to whether it was accepted. */
  say(line) {
    return this.#send({ line, before: this.#offered });
  }

  /** The same for a choice or a roll as data, which no name can make unreadable. */
  move(move) {
    return this.#send({ move });
  }

  /** The answer to a question, for a dialog to show in place of the story. */
  async ask(line) {
    return (await this.call("/lines", { json: { line } }).catch((error) => error)).message;
  }

  async #send(said) {
    const key = JSON.stringify(said);
    if (this.#sending.has(key)) return false;
    this.#sending.add(key);
    this.#tell("busy", true);
    const json = { ...said, answering: this.now.awaiting?.id ?? null };
    const answer = await sendOnce(`${this.address}/lines`, { json, token: this.game.token }).catch((error) => ({
      ...error.body,
      accepted: false,
      message: error.message,
    }));
    const behind = answer.turn >= this.turns.length || answer.refused_as === "stale";
    if (behind) await this.#readTurns().catch(() => {});
    this.#sending.delete(key);
    this.#offered = answer.suggested ? said.line : null;
    this.#tell("busy", this.#sending.size > 0);
    this.#tell("answer", { ...answer, line: said.line });
    return answer.accepted;
  }

  /** Takes in a change of seats, or of the code. */
  reseat(company) {
    const isNews = Object.keys(company).some((key) => JSON.stringify(company[key]) !== JSON.stringify(this.game[key]));
    Object.assign(this.game, company);
    if (isNews) this.#tell("seats");
  }

  async #readTurns(after = this.turns.length - 1) {
    const page = await this.call(`/turns?after=${after}`);
    page.turns.forEach((turn) => this.#take(turn));
    if (this.turns.length <= page.latest) await this.#readTurns();
  }

  #take(turn) {
    if (turn.turn < this.turns.length) return this.#narrate(turn);
    this.turns.push(turn);
    // Talk moves nothing, so no board or half-entered roll need hear of it.
    if (turn.aside) return this.#tell("aside", turn);
    if (this.path.at(-1) !== turn.parent) this.path = [...this.#pathTo(this.turns[turn.parent])].reverse();
    if (!turn.undo) this.path.push(turn.turn);
    this.#tell("turn", turn);
  }

  *#pathTo(latest) {
    for (let turn = latest; turn; turn = this.turns[turn.parent]) if (!turn.undo) yield turn.turn;
  }

  #narrate({ turn: number, narration }) {
    const turn = this.turns[number];
    if (!turn || turn.narration.startsWith(narration)) return;
    // The storyteller's stand-in gives way whole if the model turns out to be still writing.
    const replaces = !narration.startsWith(turn.narration);
    const added = replaces ? narration : narration.slice(turn.narration.length);
    turn.narration = narration;
    this.#tell("narration", { turn, added, replaces });
  }

  #listen(signal) {
    keepInTouch(AbortSignal.any([signal, this.#closing.signal]), {
      address: () => `${this.address}/events?after=${this.turns.length - 1}`,
      events: {
        turn: (turn) => this.#take(turn),
        narration: (told) => this.#narrate(told),
        narrator: (news) => this.#tell("narrator", news),
        seats: (company) => this.reseat(company),
        closed: ({ message }) => this.#close(message),
      },
      link: (up) => {
        if (up) this.#tell("narrator", { writing: false, notices: [] });
        this.#tell("link", up);
      },
      catchUp: () => this.#catchUp(),
    });
  }

  /** Looking at the game renews the stream's cookie, and says why if the game is gone. */
  async #catchUp() {
    try {
      const { seats, next_lobby } = await this.call("");
      this.reseat({ seats, next_lobby });
      await this.#readTurns(Math.max(this.turns.length - 2, -1));
    } catch (error) {
      if ([401, 404].includes(error.status)) this.#close(error.message);
    }
  }

  #close(message) {
    this.#closing.abort();
    keychain.forget(this.game.id);
    this.#tell("closed", message);
  }

  #tell(name, detail) {
    this.#events.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
