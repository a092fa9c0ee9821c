// The connection to the game. It comes back by itself after sleep, a reload or a lost network.

import { stored } from "./dom.js";

const { document } = globalThis;

const SILENCE_MS = 6000; // the game speaks every two seconds
const RETRY_MS = 1000, WAITING_MS = 2000;

// The numbers are those of Goodbye, in brickparty3d/net/messages.py.
const WRONG_CODE = 4001, TOO_MANY_CODES = 4002, NO_SEAT = 4003;
const OPENED_ELSEWHERE = 4004, GAME_LEFT = 4005, FULL = 4007;
// These give the id of the message that explains each.
/** @type {Record<number, string>} */
const TURNED_AWAY = {
  [WRONG_CODE]: "wrong_code",
  [TOO_MANY_CODES]: "too_many_codes",
  [NO_SEAT]: "no_seat",
  [GAME_LEFT]: "game_left",
  [FULL]: "full",
};

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #code = "";
  /** @type {[string, (message?: any) => void][]} */
  #listeners = [];
  /** Why the game last turned this page away, or 0 while it has a place. */
  #refusal = 0;
  #token = stored((storage) => storage.getItem("token")) ?? "";

  // `on` has a function for each kind of message, and `away`, `outside` and `elsewhere`.
  /** @param {Record<string, (message?: any) => void>} on */
  constructor(on) {
    this.on = on;
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#disconnect();
      else if (this.#code || (this.#token && [0, GAME_LEFT].includes(this.#refusal))) this.open();
    });
  }

  /** The join code, until it has won a seat. */
  get code() {
    return this.#code;
  }

  open(code = this.#code) {
    this.#disconnect();
    this.#code = code;
    this.#token = stored((storage) => storage.getItem("token")) ?? this.#token;
    if (!this.#token && !code) return this.on.outside();
    const address = `ws://${location.host}/line?language=${document.documentElement.lang}`;
    const socket = this.#socket = new WebSocket(address);
    socket.onopen = () => this.send({ is: "hello", token: this.#token, code });
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => this.#closed(event.code);
    this.#watchForSilence();
  }

  /**
   * Hears a kind of message, or "closed" for any end of a socket, or "unseated" for a final one.
   * @param {string} kind @param {(message?: any) => void} heard
   */
  listen(kind, heard) {
    this.#listeners.push([kind, heard]);
  }

  /** @param {string} kind @param {object} [message] */
  #tell(kind, message) {
    for (const [wanted, heard] of this.#listeners) if (wanted === kind) heard(message);
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** @param {{is: string, token: string}} message */
  #receive(message) {
    this.#refusal = 0;
    this.#watchForSilence();
    if (message.is === "seated") this.#keepToken(message.token);
    else this.on[message.is]?.(message);
    this.#tell(message.is, message);
  }

  /** @param {string} token */
  #keepToken(token) {
    [this.#token, this.#code] = [token, ""];
    stored((storage) => storage.setItem("token", token));
  }

  #closed(why = 0) {
    this.#disconnect();
    if (why in TURNED_AWAY || why === OPENED_ELSEWHERE) this.#tell("unseated");
    if (why in TURNED_AWAY) {
      // The token stays, since the game that knows it may yet be continued.
      [this.#code, this.#refusal] = ["", why];
      this.on.outside(TURNED_AWAY[why]);
      if (why === GAME_LEFT) this.#timer = setTimeout(() => this.open(), WAITING_MS);
    } else if (why === OPENED_ELSEWHERE) {
      this.on.elsewhere();
    } else {
      if (!this.#refusal) this.on.away();
      this.#timer = setTimeout(() => this.open(), this.#refusal ? WAITING_MS : RETRY_MS);
    }
  }

  // A connection that died with the network never says so.
  #watchForSilence() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#closed(), SILENCE_MS);
  }

  #disconnect() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
    this.#tell("closed");
  }
}
