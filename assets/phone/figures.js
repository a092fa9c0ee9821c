// Draws the game's characters: alone, in a list, on a stage and on the podium.

/** @import { Person, PhoneButton } from "./types/page.d.ts" */
import { make } from "./dom.js";

/**
 * theme.css gives each character its colours and its place in a mood's strip of pictures.
 * @param {string} id
 */
export function figure(id, mood = "idle") {
  return make("i", `figure is-${id} ${mood}`);
}

/** @param {string[]} ids */
export function figures(ids, mood = "idle") {
  return make("span", "figures", ...ids.map((id) => figure(id, mood)));
}

/** Returns a character in a spotlight, on a brick. @param {string} id @param {string} mood */
export function hero(id, mood) {
  return id && make("div", "hero", figure(id, mood), make("i", "plinth"));
}

/** @param {Person[]} people */
export function stage(people) {
  const places = people.map(({ name, characters: [id], note }) => {
    const plate = make("b", `plate is-${id}`, make("bdi", "", name));
    return make("li", "", figure(id), plate, note && make("small", "", note));
  });
  return make("ul", `stage ${people.length > 6 ? "crowded" : ""}`, ...places);
}

/** @param {Person[]} people @param {(choice: PhoneButton) => HTMLElement} makeButton */
export function list(people, makeButton) {
  const rows = people.map(({ name, characters, note, mood, button }) => {
    const words = make("span", "words", make("b", "", name), make("small", "", note));
    return make("li", mood, figures(characters, mood), words, button && makeButton(button));
  });
  return make("ul", `people ${people.length > 2 ? "crowded" : ""}`, ...rows);
}

/** The first three stand on steps, and the rest are listed under them. @param {Person[]} people */
export function podium(people) {
  const steps = people.slice(0, 3).map(({ name, characters, note, mood, place }) => {
    const step = make("span", "step", make("b", "", `${place}`), make("small", "", note));
    return make("li", `place-${place}`, figures(characters, mood), make("bdi", "", name), step);
  });
  const rest = people.slice(3).map(({ name, characters, note, place }) => {
    const words = make("span", "", make("bdi", "", name), make("small", "", note));
    return make("li", "", `${place}`, figures(characters), words);
  });
  return make("div", "standings", make("ol", "podium", ...steps), make("ol", "rest", ...rest));
}
