// The pages of a phone that has no seat yet.

import { button, make, picture } from "./dom.js";

const PLASTICS = ["red", "yellow", "green", "blue"];

function welcome(title, line) {
  const logo = picture("icon.png", "logo");
  return make("section", "middle", logo, make("h1", "", title), make("p", "", line));
}

export function codePage(why, join) {
  const input = Object.assign(make("input"), {
    maxLength: 4,
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: false,
    placeholder: "····",
  });
  input.setAttribute("aria-label", "Code");
  input.setAttribute("autocorrect", "off");
  const form = make("form", "choices", input, make("button", "primary", "Join"));
  form.onsubmit = (event) => {
    event.preventDefault();
    join(input.value.trim());
  };
  return [welcome("Brick Party 3D", why || "Type the four letters on the big screen."), form];
}

export function seatsPage(places, claim) {
  const seats = places.map(({ seat, name, taken }) => {
    const brick = button(name, `brick ${PLASTICS[seat % PLASTICS.length]}`, () => claim(seat));
    if (taken) brick.append(make("small", "", "has a phone"));
    return Object.assign(brick, { disabled: taken });
  });
  const line = places.every((place) => place.taken)
    ? "Every seat has a phone. Choose Hand over on the big screen."
    : "This phone keeps your seat all game.";
  return [welcome("Who are you?", line), make("div", "choices seats", ...seats)];
}

export function elsewherePage(takeBack) {
  const line = "Your seat is open in another tab.";
  return [welcome("Brick Party 3D", line), button("Play here", "primary", takeBack)];
}
