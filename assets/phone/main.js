// Shows whatever the game last said.

/** @import { Play } from "./types/page.d.ts" */
import { mountBuilding } from "./building.js";
import { Connection } from "./connection.js";
import { present } from "./dom.js";
import { codePage, elsewherePage, seatsPage } from "./join.js";
import { setTime } from "./sand.js";
import { seatPage } from "./seat.js";
import { text } from "./text.js";
import { followWatching } from "./watching.js";

const { document, history } = globalThis;

const REFUSAL_MS = 2500;
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const notice = /** @type {HTMLElement} */ (document.querySelector("#notice"));
let fading = 0;

/** @param {string} words */
function say(words) {
  clearTimeout(fading);
  notice.textContent = words;
}

/** @param {import("./dom.js").Part[]} parts */
function show(parts, classes = "") {
  say("");
  main.inert = false;
  document.body.className = classes;
  main.replaceChildren(...present(parts));
}

/** @type {Connection} */
const connection = new Connection({
  outside: (reason) => show(codePage(reason, (code) => connection.open(code))),
  elsewhere: () => show(elsewherePage(() => connection.open())),
  seats: ({ places }) => show(seatsPage(places, (seat) => connection.send({ is: "claim", seat }))),
  show({ page }) {
    /** @type {Play} */
    const play = (...actions) => {
      for (const action of actions) connection.send({ is: "play", round: page.round, action });
    };
    show(seatPage(page, play), page.builds ? "builds" : "");
  },
  time: setTime,
  refused({ reason }) {
    say(reason);
    fading = setTimeout(say, REFUSAL_MS, "");
  },
  away() {
    main.inert = true;
    say(text("reconnecting"));
  },
});

mountBuilding(/** @type {HTMLElement} */ (document.querySelector("#building")), connection);
followWatching(connection);

// The QR code puts the join code after the #. It is of no use later, so it leaves the history.
function arrive() {
  const code = location.hash.slice(1, 5);
  history.replaceState(null, "", "/");
  connection.open(code);
}

addEventListener("hashchange", arrive);
arrive();
