// @ts-check
// The page of a seat that builds here. Its words come from brickparty3d/net/building_pages.py.

import { cubesCanvas, drawCubes } from "./cubes.js";
import { button, make, press } from "./dom.js";
import { races } from "./race.js";
import { figure } from "./figures.js";
import { linkTo, TAB_STORAGE } from "./link.js";
import { sandtimer, shrinkingBar } from "./sand.js";
import { mountTable } from "./table/table.js";
import { text } from "./text.js";

/** @import { Action, Line } from "./link.js" */
/** @import { Cubes } from "./table/grid.js" */
/** @import { Mounted, Scene } from "./table/table.js" */
/** @typedef {{turned_at: number, seconds: number}} Timer */
/** @typedef {{id: string, label: string, action: Action, look: string, lasts: Timer | null}} Choice */
/** @typedef {{words: string, yes: boolean | null, pose: Cubes, moves: [string, number][], earlier: string[]}} Bubble */
/**
 * @typedef {object} BuildingPage
 * @property {Scene} scene
 * @property {string} title
 * @property {Timer | null} sand
 * @property {{title: string, gist: string, points: number} | null} rule
 * @property {string} speaker
 * @property {Bubble | null} bubble
 * @property {Choice[]} choices
 * @property {Choice[]} more
 */
/** @typedef {{stint: string, page: BuildingPage | null, notice: {number: number, words: string} | null}} Building */

/**
 * Takes over the screen for as long as the game says that this seat builds here. The element is
 * outside the shell's, since a table that was moved in the document would lose its finger.
 * @param {HTMLElement} element
 * @param {Line} connection
 */
export function mountBuilding(element, connection) {
  const [head, talk, place, foot] = ["head", "talk", "place", "foot"].map((name) =>
    slot(`building-${name}`)
  );
  element.append(head.element, talk.element, place.element, foot.element);
  talk.element.setAttribute("aria-live", "polite");
  /** @type {Building} */ let building = { stint: "", page: null, notice: null };
  /** @type {Mounted | null} */ let table = null;

  const link = linkTo(connection, TAB_STORAGE, (/** @type {Building} */ next) => {
    const before = building;
    building = next;
    if (next.stint !== before.stint) close();
    draw();
    const isNews = next.stint === before.stint && next.notice?.number !== before.notice?.number;
    if (next.notice && isNews) table?.refuse(next.notice.words);
  });
  connection.listen("unseated", () => {
    building = { ...building, page: null };
    draw();
  });

  /** @param {Action} action */
  function act(action) {
    link.act(action);
    draw();
  }

  const pause = () => connection.send({ is: "press", id: "pause" });

  function close() {
    table?.close();
    table = null;
  }

  function draw() {
    const { page } = building, predicted = link.table;
    element.hidden = !page;
    if (!page || !predicted) {
      [head, talk, foot].forEach((each) => each.show(null, () => []));
      return close();
    }
    head.show([page.title, page.sand, page.rule, page.more], () => heading(page, act, pause));
    talk.show(page.bubble, () => page.bubble ? [face(page.speaker), bubble(page.bubble)] : []);
    foot.show(page.choices, () => page.choices.map((each) => choice(each, act)));
    table ??= mountTable(place.element, { act, hover: (cubes) => link.hover(cubes) });
    table.show({ ...page.scene, table: predicted });
  }
}

/**
 * Returns a part of the page that is made again only when its content changes, so that a rival's
 * move cannot take a button from under a finger.
 * @param {string} name
 */
function slot(name) {
  const element = make("div", name);
  let shown = "";
  /** @type {(content: unknown, parts: () => Node[]) => void} */
  function show(content, parts) {
    const key = JSON.stringify(content);
    if (key !== shown) element.replaceChildren(...parts());
    shown = key;
  }
  return { element, show };
}

/** @type {(page: BuildingPage, act: (action: Action) => void, pause: () => void) => Node[]} */
function heading({ title, rule, sand, more }, act, pause) {
  const gist = rule && make("small", "", `+${rule.points} `, rule.gist);
  const words = make("div", "building-words", make("h1", "", title), gist);
  const menu = make("div", "building-menu", ...more.map((each) => choice(each, act)));
  menu.prepend(button("pause-building", text("pause"), "", pause));
  menu.hidden = true;
  const opener = button("more", "⋯", "building-more", () => {
    menu.hidden = !menu.hidden;
    press(opener, !menu.hidden);
  });
  opener.setAttribute("aria-label", text("more"));
  return [words, ...sand ? [sandtimer(sand)] : [], ...more.length ? [opener, menu] : [], races[1]];
}

/** @type {(choice: Choice, act: (action: Action) => void) => HTMLElement} */
function choice({ id, label, action, look, lasts }, act) {
  const element = button(id, label, look, () => act(action));
  if (lasts) element.append(shrinkingBar(lasts));
  return element;
}

/** @param {string} character */
const face = (character) => make("span", `medallion is-${character}`, figure(character));

/** @param {Bubble} said */
function bubble({ words, yes, pose, moves, earlier }) {
  const answer = yes === null ? "" : yes ? "says-yes" : "says-no";
  const element = make("div", `building-bubble ${answer}`);
  if (pose.length) {
    const pieces = [{ cubes: pose, tone: 0 }];
    element.append(cubesCanvas((canvas) => drawCubes(canvas, pieces, { yaw: 14, pitch: 30 })));
  }
  element.append(make("span", "", ...earlier.map((each) => make("small", "earlier", each)), words));
  if (earlier.length) queueMicrotask(() => element.scrollTop = element.scrollHeight);
  for (const [way, degrees] of moves) {
    const arrow = make("i", "arrow");
    arrow.style.rotate = `${degrees}deg`;
    element.append(make("span", "building-move", arrow, way));
  }
  return element;
}
