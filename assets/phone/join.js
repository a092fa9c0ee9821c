// The pages of a phone that has no seat yet.

/** @import { LobbySeat } from "./types/page.d.ts" */
import { button, make } from "./dom.js";
import { figure, figures } from "./figures.js";
import { choices, halves } from "./parts.js";
import { text } from "./text.js";

/** @param {string} title @param {string} line */
function welcome(title, line) {
  return make("div", "heading", make("h1", "", title), make("p", "", line));
}

const greeters = () => make("div", "greeters", figures(["fox", "frog", "owl"], "cheer"));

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
  return halves([greeters()], [welcome(text("game_name"), text(reason ?? "type_code")), form]);
}

/** @param {LobbySeat[]} places @param {(message: object) => void} send */
export function seatsPage(places, send) {
  const seats = places.map(({ seat, name, taken, character }) => {
    const words = make("span", "", name, taken && make("small", "", text("seat_taken")));
    const claim = () => send({ is: "claim", seat });
    const brick = button(
      `seat-${seat}`,
      figure(character),
      `brick with-figure is-${character}`,
      claim,
    );
    brick.append(words);
    return Object.assign(brick, { disabled: taken });
  });
  const line = text(places.every((place) => place.taken) ? "all_seats_taken" : "seat_is_kept");
  const watch = button("only-watch", text("only_watch"), "quiet", () => send({ is: "watch" }));
  const list = make("div", "choices seats", ...seats);
  return halves([list], [welcome(text("who_are_you"), line), choices(watch)]);
}

/** @param {() => void} takeBack */
export function elsewherePage(takeBack) {
  const playHere = button("play-here", text("play_here"), "primary", takeBack);
  return halves([greeters()], [welcome(text("game_name"), text("opened_elsewhere")), playHere]);
}
