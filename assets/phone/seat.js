// The page of a seat. Its words and buttons come from brickparty3d/net/phone_pages.py.

/** @import { Play, RuleFace, SeatPage } from "./types/page.d.ts" */
import { BRICKS } from "./bricks.js";
import { largeCard, smallCard } from "./card.js";
import { cubesCanvas, drawCubes } from "./cubes.js";
import { button, make, picture, press } from "./dom.js";
import { sandtimer, shrinkingBar } from "./sand.js";
import { text } from "./text.js";
import { watchedTable } from "./watching.js";

/** @param {SeatPage} page @param {Play} play */
export function seatPage(page, play) {
  const choices = page.choices.map(({ id, label, actions, look, lasts }) => {
    const choice = button(id, label, look, () => play(...actions));
    if (lasts) choice.append(shrinkingBar(lasts));
    return choice;
  });
  if (page.hand.length) return [bar(page), status(page), ...hand(page, play, choices)];
  const buttons = choices.length && make("div", "choices", ...choices);
  if (!page.card) return [bar(page), ...waiting(page), buttons];
  const card = largeCard(page.card, page.upside_down);
  return [
    bar(page),
    status(page),
    card,
    watchedTable,
    page.can_point && pointers(page, play),
    buttons,
  ];
}

/** @param {SeatPage} page */
function bar(page) {
  const round = make("span", "", text("round", { round: page.round + 1, rounds: page.rounds }));
  const total = make("b", "total", `${page.total}`, make("small", "", page.total_unit));
  const who = make("div", "who", make("b", page.name.length > 12 ? "long" : "", page.name), round);
  return make("header", "bar", who, page.sand && sandtimer(page.sand), total);
}

/** @param {Pick<SeatPage, "title" | "rule">} page */
function status({ title, rule }) {
  const words = rule && make("span", "", make("b", "", rule.title), rule.gist);
  const chip = rule && make("div", "rule", make("b", "bonus", `+${rule.points}`), words);
  return make("div", "status", make("h1", "", title), chip);
}

/** @param {SeatPage} page */
function waiting({ title, line, rule, covered, builds, choices }) {
  const words = [make("h1", "", title), line && make("p", "", line)];
  const portrait = picture(builds ? "builder.svg" : "architect.svg", "portrait");
  if (choices.length > 2) return [status({ title, rule }), make("section", "middle", portrait)];
  /** @type {HTMLElement} */
  let shown = portrait;
  if (covered) shown = make("div", "card back", picture("icon.png", "logo"));
  else if (rule) shown = ruleCard(rule);
  return [make("section", "middle", ...words, shown)];
}

/** @param {RuleFace} face */
function ruleCard({ picture: name, title, points, text: rule }) {
  const parts = [picture(`rule-${name}.svg`), make("h2", "", title), make("p", "", rule)];
  return make("article", "card rule-card", make("b", "bonus", `+${points}`), ...parts);
}

// This is kept between pages, since the game may send another while the player is still looking.
let looking = { round: -1, index: 0 };

/** @param {SeatPage} page @param {Play} play @param {HTMLElement[]} choices */
function hand(page, play, choices) {
  if (looking.round !== page.round) looking = { round: page.round, index: 0 };
  /** @type {HTMLElement} */
  let large = make("div");
  const cards = page.hand.map((card, index) => {
    return smallCard(`card-${index}`, card, page.hand_labels[index], () => lookAt(index));
  });
  /** @param {number} index */
  function lookAt(index) {
    looking.index = index;
    cards.forEach((card, n) => press(card, n === index));
    const next = largeCard(page.hand[index], false);
    large.replaceWith(next);
    large = next;
  }
  lookAt(Math.min(looking.index, cards.length - 1));
  const pick = () => play({ do: "pick-card", index: looking.index }, { do: "ready" });
  const playCard = button("play-card", text("play_card"), "primary", pick);
  const buttons = make("div", "choices", ...choices, playCard);
  return [large, make("div", "hand", ...cards), buttons];
}

/** @param {SeatPage} page @param {Play} play */
function pointers(page, play) {
  const bricks = Object.entries(BRICKS).map(([shape, cubes]) => {
    const pointed = shape === page.pointer;
    /** @param {HTMLCanvasElement} canvas */
    const draw = (canvas) => drawCubes(canvas, [{ cubes, tone: 0 }], { yaw: 14, pitch: 16 });
    const point = () => play({ do: "point", shape: pointed ? null : shape });
    const brick = button(`point-${shape}`, cubesCanvas(draw), `pointer ${shape}`, point);
    brick.setAttribute("aria-label", text(`point_${shape}`));
    return press(brick, pointed);
  });
  return make("div", "pointers", make("span", "", text("point")), ...bricks);
}
