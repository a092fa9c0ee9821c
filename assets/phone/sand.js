// The sandtimer. The game says what time it is, and the sand runs here in between.

/** @import { Sandtimer } from "./types/page.d.ts" */
import { make } from "./dom.js";

const URGENT_SECONDS = 10;
let time = { now: 0, running: false, heardAt: 0 };
/** @type {{sand: Sandtimer, element: HTMLElement, seconds: HTMLElement} | null} */
let shown = null;
/** @type {{timer: Sandtimer, element: HTMLElement} | null} */
let bar = null;

/** @param {{now: number, running: boolean}} message */
export function setTime({ now, running }) {
  time = { now, running, heardAt: performance.now() };
  run();
}

/** @param {Sandtimer} sand */
export function sandtimer(sand) {
  const glass = make("span", "glass", make("i", "upper"), make("i", "lower"));
  const seconds = make("b");
  const element = make("div", "sand", glass, seconds);
  element.setAttribute("role", "timer");
  shown = { sand, element, seconds };
  run();
  return element;
}

/** @param {Sandtimer} timer */
export function shrinkingBar(timer) {
  bar = { timer, element: make("i", "shrinking") };
  run();
  return bar.element;
}

/** @param {Sandtimer} timer */
export function secondsLeft({ turned_at, seconds }) {
  const now = time.now + (time.running ? (performance.now() - time.heardAt) / 1000 : 0);
  return Math.max(0, Math.min(seconds, turned_at + seconds - now));
}

function run() {
  bar?.element.style.setProperty("--left", `${secondsLeft(bar.timer) / bar.timer.seconds}`);
  if (!shown) return;
  const { sand, element, seconds } = shown;
  const left = secondsLeft(sand);
  seconds.textContent = `${Math.ceil(left)}`;
  element.style.setProperty("--left", `${left / sand.seconds}`);
  element.classList.toggle("urgent", left <= URGENT_SECONDS);
}

setInterval(run, 200);
