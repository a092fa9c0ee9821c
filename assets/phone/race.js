// The rivals' race, for a friend who cannot see the big screen. It changes in place.

/** @import { Racer } from "./types/page.d.ts" */
import { make } from "./dom.js";
import { figures } from "./figures.js";
import { growingBar } from "./sand.js";

/** One is for the shell's pages, and one for the builder's. */
export const races = [make("div", "race"), make("div", "race")];

/** @param {Racer[]} race */
export function followRace(race) {
  for (const each of races) each.replaceChildren(...race.map(racer));
}

/** @param {Racer} rival */
function racer({ words, characters, headway, done }) {
  const bar = headway ? growingBar(headway) : done && make("i");
  const team = figures(characters, done ? "cheer" : "idle");
  return make("p", "", team, make("span", "", words), bar && make("span", "track", bar));
}
