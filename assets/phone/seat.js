// The page of a seat or a guest. Its words and buttons come from the game.

/** @import { Remote, SeatPage } from "./types/page.d.ts" */
import { BRICKS } from "./bricks.js";
import { brixPage } from "./brix/brix.js";
import { comparison, largeCard } from "./card.js";
import { cubesCanvas, drawCubes } from "./cubes.js";
import { button, make, picture, press } from "./dom.js";
import { races } from "./race.js";
import { hero, list, podium, stage } from "./figures.js";
import { fan, hand } from "./hand.js";
import { onlooking } from "./onlooker.js";
import { awaited, bar, choiceButton, choices, halves, ruleCard, status } from "./parts.js";
import { text } from "./text.js";
import { typing } from "./typing.js";
import { watchedTable } from "./watching.js";

// The pointing buttons are folded away until wanted. This is kept between pages.
let isUnfolded = false;

/** @param {SeatPage} page @param {Remote} remote */
export function seatPage(page, remote) {
  const buttons = page.choices.map((choice) => choiceButton(choice, remote));
  return [bar(page, remote), ...body(page, remote, buttons)];
}

/** @param {SeatPage} page @param {Remote} remote @param {HTMLElement[]} buttons */
function body(page, remote, buttons) {
  if (page.wall) return brixPage(page, page.wall, remote, buttons);
  if (page.hand.length) {
    const { large, cards, chosen } = hand(page.hand, page);
    const pick = () => remote.play({ do: "pick-card", index: chosen() }, { do: "ready" });
    const playCard = button("play-card", text("play_card"), "primary", pick);
    const printed = page.takes_number &&
      button("printed-card", text("printed_card"), "quiet", () => remote.open("number"));
    return halves([large], [status(page), cards, choices(printed, ...buttons, playCard)]);
  }
  if (page.card) {
    const card = largeCard(page.card, page.upside_down);
    const line = page.line && make("p", "awaited", page.line);
    const [bricks, unfold] = page.can_point ? pointers(page, remote) : [];
    const controls = [races[0], bricks, page.chat && typing, line];
    return halves([card, watchedTable], [status(page), ...controls, choices(unfold, ...buttons)]);
  }
  if (page.teams.length) {
    const { shown, tabs } = onlooking(page);
    return halves([shown], [status(page), tabs, awaited(page), choices(...buttons)]);
  }
  return waiting(page, remote, buttons);
}

/** @param {SeatPage} page @param {Remote} remote @param {HTMLElement[]} buttons */
function waiting(page, remote, buttons) {
  const { title, line, kept } = page;
  const isCrowded = buttons.length > 3;
  const heading = make("div", "heading", make("h1", "", title), line && make("p", "", line));
  const extras = choices(
    page.warm_up && button("warm-up", text("warm_up"), "plain", () => remote.open("warm-up")),
    page.options.length &&
      button("options", text("options"), "plain", () => remote.open("options")),
  );
  const cards = kept.length && fan(kept, () => remote.open("cards"));
  const controls = [isCrowded ? status(page) : heading, races[0], cards, awaited(page), extras];
  return halves([!isCrowded && picturing(page, remote)], [...controls, choices(...buttons)]);
}

/** @param {SeatPage} page @param {Remote} remote */
function picturing(page, remote) {
  const { people, layout, character, mood, covered, rule, comparison: both } = page;
  if (layout === "stage") return stage(people);
  if (layout === "podium") return podium(people);
  if (people.length) {
    const rows = list(people, (choice) => choiceButton(choice, remote));
    const top = both
      ? comparison(both.card, both.built)
      : people.length < 3 && hero(character, mood);
    return make("div", "results", top, rows);
  }
  if (covered) return make("div", "card back", picture("icon.png", "logo"));
  if (rule) return ruleCard(rule);
  return hero(character, mood) || picture("icon.png", "logo");
}

/** @param {SeatPage} page @param {Remote} remote */
function pointers(page, remote) {
  const bricks = Object.entries(BRICKS).map(([shape, cubes]) => {
    const pointed = shape === page.pointer;
    /** @param {HTMLCanvasElement} canvas */
    const draw = (canvas) => drawCubes(canvas, [{ cubes, tone: 0 }], { yaw: 14, pitch: 16 });
    const point = () => {
      show(false);
      remote.play({ do: "point", shape: pointed ? null : shape });
    };
    const brick = button(`point-${shape}`, cubesCanvas(draw), `pointer ${shape}`, point);
    brick.setAttribute("aria-label", text(`point_${shape}`));
    return press(brick, pointed);
  });
  const all = make("div", "pointers", ...bricks);
  const unfold = button("point", text("point"), "unfold", () => show(!isUnfolded));
  /** @param {boolean} shown */
  function show(shown) {
    [isUnfolded, all.hidden] = [shown, !shown];
    unfold.setAttribute("aria-expanded", `${shown}`);
  }
  show(isUnfolded);
  return [all, unfold];
}
