// The pages of a phone that has no seat yet.

/** @import { LobbySeat } from "./types/page.d.ts" */
import { button, make, picture } from "./dom.js";
import { text } from "./text.js";

const PLASTICS = ["red", "yellow", "green", "blue"];

/** @param {string} title @param {string} line */
function welcome(title, line) {
  const logo = picture("icon.png", "logo");
  return make("section", "middle", logo, make("h1", "", title), make("p", "", line));
}

// `reason` is the id of a message that says why the phone was turned away, if it was.
/** @param {string | undefined} reason @param {(code: string) => void} join */
export function codePage(reason, join) {
  const input = Object.assign(make("input"), {
    id: "code",
    maxLength: 4,
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: false,
    placeholder: "····",
  });
  input.setAttribute("aria-label", text("code"));
  input.setAttribute("autocorrect", "off");
  const form = make("form", "choices", input, button("join", text("join"), "primary"));
  form.onsubmit = (event) => {
    event.preventDefault();
    join(input.value.trim());
  };
  return [welcome(text("game_name"), text(reason ?? "type_code")), form];
}

/** @param {LobbySeat[]} places @param {(seat: number) => void} claim */
export function seatsPage(places, claim) {
  const seats = places.map(({ seat, name, taken }) => {
    const plastic = PLASTICS[seat % PLASTICS.length];
    const brick = button(`seat-${seat}`, name, `brick ${plastic}`, () => claim(seat));
    if (taken) brick.append(make("small", "", text("seat_taken")));
    return Object.assign(brick, { disabled: taken });
  });
  const line = text(places.every((place) => place.taken) ? "all_seats_taken" : "seat_is_kept");
  return [welcome(text("who_are_you"), line), make("div", "choices seats", ...seats)];
}

/** @param {() => void} takeBack */
export function elsewherePage(takeBack) {
  const playHere = button("play-here", text("play_here"), "primary", takeBack);
  return [welcome(text("game_name"), text("opened_elsewhere")), playHere];
}
