// The parts that a seat's pages share: the bar, the rule card, and the game's buttons.

/** @import { PhoneButton, Remote, RuleFace, SeatPage } from "./types/page.d.ts" */
/** @import { Part } from "./dom.js" */
import { button, make, picture, press } from "./dom.js";
import { figure } from "./figures.js";
import { sandtimer, shrinkingBar } from "./sand.js";
import { text } from "./text.js";

/**
 * What is looked at lies above what is pressed, or beside it on a wide screen.
 * @param {Part[]} shown @param {Part[]} controls
 */
export function halves(shown, controls) {
  return [make("section", "shown", ...shown), make("section", "controls", ...controls)];
}

/** @param {PhoneButton} choice @param {Remote} remote */
export function choiceButton({ id, label, actions, look, lasts, character, note }, remote) {
  const act = () => actions.length ? remote.play(...actions) : remote.press(id);
  const element = button(id, label, look, act);
  if (character) {
    element.classList.add("with-figure");
    element.replaceChildren(figure(character), make("span", "", label));
  }
  if (note) press(element, look.includes("chosen")).append(make("small", "", note));
  if (lasts) element.append(shrinkingBar(lasts));
  return element;
}

/** @param {Part[]} buttons */
export function choices(...buttons) {
  return buttons.some(Boolean) && make("div", "choices", ...buttons);
}

/** @param {SeatPage} page @param {Remote} remote */
export function bar(page, remote) {
  const round = page.rounds && text("round", { round: page.round + 1, rounds: page.rounds });
  const name = page.name || text("watching");
  const words = [
    make("b", name.length > 12 ? "long" : "", name),
    make("span", "", round || text("game_name")),
  ];
  const total = make("b", "total", `${page.total}`, make("small", "", page.total_unit));
  const pause = button("pause", "", "pause", () => remote.press("pause"));
  pause.setAttribute("aria-label", text("pause"));
  const { naming } = page;
  return make(
    "header",
    "bar",
    page.character && make("span", "medallion", figure(page.character)),
    make("div", "who", ...words),
    page.sand && sandtimer(page.sand),
    page.total !== null && total,
    naming && button("rename", naming.label, "chip", () => remote.open("naming")),
    page.can_pause && pause,
  );
}

/** @param {Pick<SeatPage, "title" | "rule">} page */
export function status({ title, rule }) {
  const words = rule && make("span", "", make("b", "", rule.title), rule.gist);
  const chip = rule && make("div", "rule", make("b", "bonus", `+${rule.points}`), words);
  return make("div", "status", make("h1", "", title), chip);
}

/** @param {RuleFace} face */
export function ruleCard({ picture: name, title, points, text: rule }) {
  const words = make("div", "", make("h2", "", title), make("p", "", rule));
  const bonus = make("b", "bonus", `+${points}`);
  return make("article", "card rule-card", bonus, picture(`rule-${name}.svg`), words);
}

/** @param {SeatPage} page */
export function awaited(page) {
  return page.awaited && Object.assign(make("p", "awaited", page.awaited), { role: "status" });
}
