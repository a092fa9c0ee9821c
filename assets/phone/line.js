// The line to the game. It comes back by itself after sleep, a reload or a lost network.

const { document } = globalThis;

const SILENCE_MS = 6000; // the game speaks every two seconds
const RETRY_MS = 1000;

// The numbers are those of Goodbye, in brickparty3d/phone/messages.py.
const WRONG_CODE = 4001, TOO_MANY_CODES = 4002, NO_SEAT = 4003;
const OPENED_ELSEWHERE = 4004, GAME_LEFT = 4005;
const TURNED_AWAY = {
  [WRONG_CODE]: "That is not the code. To see it, pause the game and choose Phones.",
  [TOO_MANY_CODES]: "Too many wrong codes. Wait a minute, and try again.",
  [NO_SEAT]: "This phone has no seat now. To see the code, pause the game and choose Phones.",
  [GAME_LEFT]: "The game has ended. Thanks for playing!",
};

// A browser may forbid storage. The seat then lasts until the page is reloaded.
function stored(act) {
  try {
    return act(localStorage);
  } catch {
    return null;
  }
}

export class Line {
  #socket = null;
  #timer = 0;
  #code = "";
  #token = stored((storage) => storage.getItem("token")) ?? "";

  // `on` has a function for each kind of message, and `away`, `outside` and `elsewhere`.
  constructor(on) {
    this.on = on;
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#hangUp();
      else if (this.#token || this.#code) this.open();
    });
  }

  open(code = this.#code) {
    this.#hangUp();
    this.#code = code;
    this.#token = stored((storage) => storage.getItem("token")) ?? this.#token;
    if (!this.#token && !code) return this.on.outside("");
    const socket = this.#socket = new WebSocket(`ws://${location.host}/line`);
    socket.onopen = () => this.send({ is: "hello", token: this.#token, code });
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = (event) => this.#closed(event.code);
    this.#expectWord();
  }

  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #hear(message) {
    this.#expectWord();
    if (message.is === "seated") this.#keep(message.token);
    else this.on[message.is](message);
  }

  #keep(token) {
    [this.#token, this.#code] = [token, ""];
    stored((storage) => storage.setItem("token", token));
  }

  #closed(why) {
    this.#hangUp();
    if (why in TURNED_AWAY) {
      this.#keep("");
      this.on.outside(TURNED_AWAY[why]);
    } else if (why === OPENED_ELSEWHERE) {
      this.on.elsewhere();
    } else {
      this.on.away();
      this.#timer = setTimeout(() => this.open(), RETRY_MS);
    }
  }

  // A line that died with the network never says so.
  #expectWord() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#closed(), SILENCE_MS);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
