// Shows whatever the game last said.

/** @import { Remote, SeatPage, Sheet } from "./types/page.d.ts" */
import { mountBuilding } from "./building.js";
import { Connection } from "./connection.js";
import { present } from "./dom.js";
import { codePage, elsewherePage, seatsPage } from "./join.js";
import { languageSwitch } from "./language.js";
import { followTeams } from "./onlooker.js";
import { setTime } from "./sand.js";
import { seatPage } from "./seat.js";
import { SHEETS } from "./sheets.js";
import { setDecor } from "./table/decor.js";
import { text } from "./text.js";
import { followRace } from "./race.js";
import { followChat, takeMessageBack } from "./typing.js";
import { followWatching } from "./watching.js";

const { document, history } = globalThis;

const REFUSAL_MS = 3500, DOUBLE_TAP_MS = 350;
const LIVE = ["table", "chat", "race"];
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const notice = /** @type {HTMLElement} */ (document.querySelector("#notice"));
const language = languageSwitch(() => connection.code);
/** @type {SeatPage | null} */ let page = null;
/** @type {Sheet | null} */ let sheet = null;
let fading = 0, tappedAt = -Infinity, drawn = "";

/** @param {string} words */
function say(words) {
  clearTimeout(fading);
  notice.textContent = words;
}

/** @param {import("./dom.js").Part[]} parts */
function show(parts, kind = "") {
  const focused = document.activeElement?.id, before = buttonIds();
  say("");
  [main.inert, main.className, drawn] = [false, kind, ""];
  main.replaceChildren(...present(parts));
  if (language && ["", "sheet-naming"].includes(kind)) {
    (main.querySelector(".bar") ?? main).append(language);
  }
  if (focused) document.getElementById(focused)?.focus();
  // The second half of a double tap must not press whatever has taken the first one's place.
  if (performance.now() - tappedAt > DOUBLE_TAP_MS) return;
  for (const each of main.querySelectorAll("button")) {
    each.classList.toggle("settling", !before.includes(each.id));
  }
}

const buttonIds = () => [...main.querySelectorAll("button")].map((each) => each.id);

/** @param {import("./dom.js").Part[]} parts */
function showOutside(parts) {
  page = null;
  closeSheet();
  followTeams([]);
  remote.wear("");
  show(parts);
}

function closeSheet() {
  sheet?.close?.();
  sheet = null;
}

function draw() {
  if (!page) return;
  if (main.inert) say("");
  main.inert = false;
  followRace(page.race);
  if (sheet?.follow(page)) return;
  closeSheet();
  if (page.naming?.at_once) return remote.open("naming");
  remote.wear(page.character);
  followTeams(page.teams);
  // A brick that moves on a watched table, or a reply, must not take a button from under a finger.
  const key = JSON.stringify(page, (name, value) => LIVE.includes(name) ? !!value : value);
  if (key !== drawn) show(seatPage(page, remote));
  drawn = key;
  followChat(page.chat, page.round, remote);
}

/** @type {Remote} */
const remote = {
  send(message) {
    tappedAt = performance.now();
    connection.send(message);
  },
  play(...actions) {
    for (const action of actions) remote.send({ is: "play", round: page?.round, action });
  },
  press: (id) => remote.send({ is: "press", id }),
  open(kind) {
    closeSheet();
    if (kind && page) {
      sheet = SHEETS[kind](page, remote);
      show(sheet.parts, `sheet-${kind}`);
    }
    draw();
  },
  wear: (character) => document.body.className = character && `is-${character}`,
};

/** @type {Connection} */
const connection = new Connection({
  outside: (reason) => showOutside(codePage(reason, (code) => connection.open(code))),
  elsewhere: () => showOutside(elsewherePage(() => connection.open())),
  seats: ({ places }) => showOutside(seatsPage(places, remote.send)),
  show(message) {
    page = message.page;
    draw();
  },
  time: setTime,
  decor: setDecor,
  refused({ reason }) {
    say(reason);
    takeMessageBack();
    fading = setTimeout(say, REFUSAL_MS, "");
  },
  away() {
    main.inert = true;
    takeMessageBack();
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
