// The sandtimer. The game says what time it is, and the sand runs here in between.

/** @import { Headway, Sandtimer } from "./types/page.d.ts" */
import { make } from "./dom.js";

const URGENT_SECONDS = 10;
let time = { now: 0, running: false, heardAt: 0 };
/** @type {Map<HTMLElement, () => void>} Each timer on the page has a function that moves it. */
const running = new Map();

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
  return started(element, () => {
    const left = secondsLeft(sand);
    seconds.textContent = `${Math.ceil(left)}`;
    element.style.setProperty("--left", `${left / sand.seconds}`);
    element.classList.toggle("urgent", left <= URGENT_SECONDS);
  });
}

/** @param {Sandtimer} timer */
export function shrinkingBar(timer) {
  const bar = make("i", "shrinking");
  return started(
    bar,
    () => bar.style.setProperty("--left", `${secondsLeft(timer) / timer.seconds}`),
  );
}

/** @param {Sandtimer} timer */
export function secondsLeft({ turned_at, seconds }) {
  const now = time.now + (time.running ? (performance.now() - time.heardAt) / 1000 : 0);
  return Math.max(0, Math.min(seconds, turned_at + seconds - now));
}

/** @param {HTMLElement} element @param {() => void} move */
function started(element, move) {
  running.set(element, move);
  move();
  return element;
}

function run() {
  for (const [element, move] of running) {
    if (element.isConnected) move();
    else running.delete(element);
  }
}

setInterval(run, 200);

/** Returns a bar that grows as a rival nears the end. @param {Headway} headway */
export function growingBar({ start, end, since, until }) {
  const element = make("i", "growing"), seconds = until - since;
  return started(element, () => {
    const left = seconds > 0 ? secondsLeft({ turned_at: since, seconds }) / seconds : 0;
    element.style.width = `${100 * (end - (end - start) * Math.min(1, left))}%`;
  });
}
