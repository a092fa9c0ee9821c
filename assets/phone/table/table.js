// @ts-check
// Mounts a table in an element, which must have a height of its own: to build on, to watch, or to
// warm up on.

import { secondsLeft } from "../sand.js";
import { text } from "../text.js";
import { isInARow } from "./aim.js";
import { Aimer } from "./aimer.js";
import { BARE_TABLE, Builder } from "./builder.js";
import { around, same } from "./grid.js";
import { listen } from "./input.js";
import { among, cubesOf, landing } from "./rules.js";
import { Signs } from "./signs.js";
import { Stage } from "./stage.js";
import { Tray } from "./tray.js";
import { warmUp } from "./warm_up.js";

/** @import { Effects } from "./builder.js" */
/** @import { Cubes } from "./grid.js" */
/** @import { Table, TableAction } from "./rules.js" */
/**
 * @typedef {object} Scene
 * @property {Table} table With eyes closed it is never drawn, but the hand still feels it.
 * @property {Effects} [effects]
 * @property {{turned_at: number, seconds: number} | null} [grip] It runs on the clock of sand.js.
 * @property {string} [view] The view to start in: "wall" or "solid".
 * @property {Parameters<typeof import("../card.js").largeCard>[0] | null} [card] It is no secret.
 * @property {string | null} [pointer] The shape that the architect points at.
 * @property {string | null} [pointed_colour]
 * @property {boolean} [builds_a_wall] The Wall view then lets no brick leave its row.
 * @property {Cubes} [guide] The outline of the brick to lay next.
 */
/** @typedef {{act(action: TableAction): void, hover(cubes: Cubes | null): void}} Link */
/** @typedef {{show(scene: Scene): void, refuse(words: string): void, close(): void}} Mounted */
/** @typedef {{table: Table, hover?: Cubes | null, view?: string}} Watched */

// The page's clock may be this many seconds behind the game's when a brick slips.
const LAG = 0.5;

/**
 * Mounts a table to build on. `act` is told only of actions that the page expects to be accepted,
 * and `hover` of each place that the ghost moves to.
 * @type {(element: HTMLElement, link: Link) => Mounted}
 */
export function mountTable(element, link) {
  /** @type {Scene} */ let scene = { table: BARE_TABLE };
  /** @type {Cubes | null} */ let hovered = null;
  /** @type {Scene["pointer"]} It ends when that brick is laid. */ let pointing = null;
  const stage = new Stage(element, showing), closing = new AbortController();
  if (!stage.works) return { show() {}, refuse() {}, close: () => stage.close() };
  const builder = new Builder(stage.camera, (action) => link.act(action), changed);
  const { hand } = builder,
    tray = new Tray(builder, stage),
    aimer = new Aimer(builder, stage, tray);
  builder.isInView = (cubes) => stage.shows(cubes);
  const { keys, mouse, touch, ring, tools } = listen(aimer, closing.signal);
  const signs = new Signs(builder, stage, tray);
  stage.layout.append(tools.element, tray.element);
  stage.root.append(aimer.stalk, tray.carried, ring.element);
  stage.drawn = () => {
    if (!ring.isOpen) ring.close();
    tray.update(builder.device === "keyboard" ? keys.shape : null, pointing);
    tray.carry(aimer.handAt);
    aimer.drawStalk();
    tools.update();
    signs.update(pointing, touch.isDown);
    stage.root.dataset.grip = JSON.stringify(hand.grip?.cubes ?? null);
  };

  function changed() {
    stage.redraw();
    // A command may change the hand several times, and only the last place counts.
    queueMicrotask(() => {
      const cubes = hand.landing?.cubes ?? null;
      if (!same(cubes, hovered) && !closing.signal.aborted) link.hover(hovered = cubes);
    });
  }

  /** @returns {import("./animation.js").Showing & import("./stage.js").Extras} */
  function showing() {
    const { table, device, load, refusal, effects } = builder, byKeys = device === "keyboard";
    const reached = byKeys ? keys.overLaid : !mouse.stroke && aimer.laidAt(mouse.at)?.laid;
    const mayLift = reached && table.open && !table.held;
    return {
      table,
      grip: hand.grip,
      landing: hand.landing,
      lit: load.length || !mayLift ? load : [reached],
      atFault: refusal?.cubes,
      guide: scene.guide,
      home: (shape) => tray.home(shape),
      dark: effects.blinds_builder,
      follows: byKeys || (device === "touch" && !touch.isDown),
      aimed: byKeys ? null : hand.column,
    };
  }

  /** @param {Scene} next */
  function show(next) {
    const before = scene, { held } = builder.table, { table, card, view, pointer } = scene = next;
    if (!same(card?.cubes, before.card?.cubes)) stage.camera.suit(card?.cubes ?? []);
    if (view && view !== before.view && !card) stage.camera.choose(view);
    // The brick that is pointed at comes to the top only once, so the builder may choose another.
    const colour = next.pointed_colour;
    if (pointer && colour && (pointer !== before.pointer || colour !== before.pointed_colour)) {
      builder.favourites[pointer] = colour;
    }
    const laid = (/** @type {Scene} */ { table }) =>
      table.structure.filter(({ brick }) => brick.shape === pointer).length;
    if (pointer !== before.pointer || colour !== before.pointed_colour || next.guide?.length) {
      pointing = pointer;
    } else if (laid(next) > laid(before)) pointing = null;
    builder.effects = next.effects ?? {};
    builder.buildsAWall = Boolean(next.builds_a_wall);
    aimer.guide = next.guide ?? [];
    builder.follow(table);
    signs.show(next);
    if (held && before.grip && secondsLeft(before.grip) < LAG && among(table.pool, held)) {
      hand.keptTurns.delete(held.shape);
      builder.refuse(text("reason_slipped"));
    }
  }

  return {
    show,
    refuse: (words) => builder.refuse(words),
    close() {
      closing.abort();
      signs.close();
      stage.close();
    },
  };
}

/**
 * Mounts a table and the brick that hovers over it, with no input.
 * @type {(element: HTMLElement) => {show(watched: Watched): void, close(): void}}
 */
export function mountWatch(element) {
  /** @type {Watched} */ let watched = { table: BARE_TABLE };
  const stage = new Stage(element, () => {
    const { table, hover } = watched, cubes = table.held && hover?.length ? hover : null;
    return {
      table,
      grip: table.held && cubes && { brick: table.held, cubes: around(cubes, cubes[0]) },
      landing: cubes && landing(cubesOf(table.structure), cubes, table.support),
      follows: true,
    };
  });
  stage.root.classList.add("watched");
  stage.camera.isTight = true;
  return {
    show(next) {
      if (same(next, watched)) return;
      watched = next;
      stage.camera.choose(isInARow(cubesOf(next.table.structure)) ? next.view ?? "wall" : "solid");
      stage.redraw();
    },
    close: () => stage.close(),
  };
}

/** @type {(element: HTMLElement) => {close(): void}} */
export const mountWarmUp = (element) => warmUp(element, mountTable);
