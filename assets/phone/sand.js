// The sandtimer. The game says what time it is, and the sand runs here in between.

import { make } from "./dom.js";

const URGENT_SECONDS = 10;
let time = { now: 0, running: false, heardAt: 0 };
let shown = null;
let bar = null;

export function setTime({ now, running }) {
  time = { now, running, heardAt: performance.now() };
  run();
}

export function sandtimer(sand) {
  const glass = make("span", "glass", make("i", "upper"), make("i", "lower"));
  const seconds = make("b");
  const element = make("div", "sand", glass, seconds);
  element.setAttribute("role", "timer");
  shown = { sand, element, seconds };
  run();
  return element;
}

export function shrinkingBar(timer) {
  bar = { timer, element: make("i", "shrinking") };
  run();
  return bar.element;
}

export function secondsLeft({ turned_at, seconds }) {
  const now = time.now + (time.running ? (performance.now() - time.heardAt) / 1000 : 0);
  return Math.max(0, Math.min(seconds, turned_at + seconds - now));
}

function run() {
  bar?.element.style.setProperty("--left", secondsLeft(bar.timer) / bar.timer.seconds);
  if (!shown) return;
  const { sand, element, seconds } = shown;
  const left = secondsLeft(sand);
  seconds.textContent = Math.ceil(left);
  element.style.setProperty("--left", left / sand.seconds);
  element.classList.toggle("urgent", left <= URGENT_SECONDS);
}

setInterval(run, 200);
