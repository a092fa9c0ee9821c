// @ts-check
// The builder's camera, as in scene/orbit_camera.py. It has three views, closes in by itself while
// the hand is empty, and lets the player orbit.

import { isInARow } from "./aim.js";
import { centre, Sight } from "./camera.js";
import { closestThatShows, corners, framed, laidOver, opening, WHOLE_MAT } from "./framing.js";
import { SMALL_PICTURE, VIEWS } from "./game.js";
import { atOrigin, clamp, extent, GRID, same, shifted, turned } from "./grid.js";
import { ease, Glide, mixAll } from "./motion.js";

/** @import { Rect } from "./camera.js" */
/** @import { Framing, Usual } from "./framing.js" */
/** @import { Cubes } from "./grid.js" */
/** @import { Moment } from "./motion.js" */

const LOWEST = 16, HIGHEST = 85, FURTHEST = 0.7, CLOSEST = 2.8, CENTRED_AT = 0.25;
const ASKED_SECONDS = 0.32, DRIFT_SECONDS = 0.55;
const TIGHT_ROOM = { beside: 0.8, above: 1.4, at_first: 1.4, closest: 2, height: 1.3 };
/** For the whole mat, this many cubes fit across and down. */
export const PICTURE = [17.2, 12.2];
export const ZOOM_STEP = 1.12;

export class OrbitCamera {
  view = "wall";
  /** A table that is only watched needs no room for the next brick. */
  isTight = false;
  /** A small picture crops the mat, and moves only when a secret shape outgrows it. */
  isSmall = false;
  /** @type {number | null} If set, left and right run along a row that is thin on this axis. */
  rowAxis = null;
  #yaw = 0;
  #pitch = 0;
  #zoom = 1;
  #limit = CLOSEST;
  #framing = WHOLE_MAT;
  /** @type {Cubes} */ #card = [];
  /** @type {Cubes} */ #site = [];
  /** @type {Framing | null} */ #middle = null;
  /** @type {[Cubes, Rect] | null} */ #framedFor = null;
  /** @type {number[]} */ #shown = [];
  #glide = new Glide();
  #asked = false;
  #dragged = false;
  #leftByItself = false;

  /** The turn from the viewer's axes to the table's. */
  get facing() {
    const turns = (this.#yaw + VIEWS.wall.yaw) / 90, front = this.rowAxis ? 0 : 1;
    const quarters = this.rowAxis === null ? turns : front + 2 * Math.round((turns - front) / 2);
    return { axis: 1, quarters: Math.round(quarters) & 3 };
  }

  get angles() {
    const { yaw, pitch } = VIEWS[this.view];
    return [yaw + this.#yaw, clamp(pitch + this.#pitch, LOWEST, HIGHEST)];
  }

  /** Where a solid that is no secret should stand, for as long as the builder agrees. */
  get site() {
    return same(this.#card, this.#site) ? this.#card : [];
  }

  /** @param {string} view */
  choose(view) {
    this.#leftByItself = false;
    if (view === this.view) return;
    [this.view, this.#framedFor] = [view, null];
    if (view === "top") this.#yaw = 90 * Math.round(this.#yaw / 90);
    this.#ask();
  }

  /** Leaves the Wall view unasked, because what is built is no wall. */
  leaveWall() {
    if (this.view !== "wall") return;
    this.choose("solid");
    this.#leftByItself = true;
  }

  /** Undoes `leaveWall`, unless a view has been chosen since. */
  returnToWall() {
    if (this.#leftByItself) this.choose("wall");
  }

  /**
   * Chooses the view for a shape that is no secret, and frames all of it from the start.
   * @param {Cubes} shape It is empty if it is a secret.
   */
  suit(shape) {
    const isWall = isInARow(shape);
    this.#leftByItself = false;
    this.#card = shape.length ? inTheMiddle(isWall ? turned(shape, this.facing) : shape) : [];
    this.#site = isWall ? [] : this.#card;
    [this.view, this.#framedFor] = [isWall ? "wall" : "solid", null];
    this.#ask();
  }

  reset() {
    [this.#yaw, this.#pitch] = [360 * Math.round(this.#yaw / 360), 0];
    [this.#zoom, this.#framedFor] = [1, null];
    this.#ask();
  }

  /** @param {number} yaw @param {number} pitch */
  orbit(yaw, pitch, dragged = false) {
    this.#yaw += yaw;
    this.#pitch = clamp(this.angles[1] + pitch, LOWEST, HIGHEST) - VIEWS[this.view].pitch;
    this.#ask(dragged);
  }

  /** @param {number} times */
  zoom(times, dragged = false) {
    const closeness = Math.min(this.#framing.closeness * this.#zoom, this.#limit) * times;
    this.#zoom = clamp(closeness, FURTHEST, CLOSEST) / this.#framing.closeness;
    this.#middle = null;
    this.#ask(dragged);
  }

  /**
   * Returns this frame's camera. With `still`, it moves only as the player has asked.
   * @param {Moment} moment @param {Rect} stage @param {Cubes} built
   */
  sight(moment, stage, built, still = false) {
    const [across, down] = this.isSmall ? SMALL_PICTURE : PICTURE;
    const zoom = Math.min(stage.w / across, stage.h / down);
    const isResized = !same(stage, this.#framedFor?.[1]);
    if (!still || this.#asked || isResized) {
      const [yaw, pitch] = this.angles;
      const { target, closeness } = this.#goal({ yaw, pitch, zoom, stage }, built);
      const goal = [yaw, pitch, closeness, ...target];
      if (this.#dragged || (still && isResized && !this.#asked)) this.#glide.jump(goal);
      this.#shown = this.#asked
        ? this.#glide.towards(moment, goal, ASKED_SECONDS)
        : this.#glide.towards(moment, goal, DRIFT_SECONDS, ease);
      [this.#asked, this.#dragged] = [this.#asked && !same(this.#shown, goal), false];
    } else this.#glide.jump(this.#shown);
    const [yaw, pitch, closeness, ...target] = this.#shown;
    return new Sight(target, yaw, pitch, zoom * closeness, centre(stage));
  }

  #ask(dragged = false) {
    [this.#asked, this.#dragged, this.#limit] = [true, dragged, CLOSEST];
  }

  /** @param {Usual} usual @param {Cubes} built */
  #reframe(usual, built) {
    const kind = this.isSmall && !this.#card.length ? "smallRoom" : "room";
    const room = this.isTight ? TIGHT_ROOM : VIEWS[this.view][kind];
    const before = this.#framedFor ? this.#framing : this.#card.length ? null : opening(room);
    this.#card = laidOver(built.length || !this.#site.length ? this.#card : this.#site, built);
    this.#framing = framed(built, this.isTight ? built : this.#card, room, usual, before);
    if (!same(this.#framing, before)) [this.#middle, this.#limit] = [null, CLOSEST];
    this.#framedFor = [built, usual.stage];
  }

  /** @param {Usual} usual @param {Cubes} built */
  #goal(usual, built) {
    // An orbit keeps the framing, so that the table turns about one point.
    if (!same([built, usual.stage], this.#framedFor)) this.#reframe(usual, built);
    const near = this.#framing.closeness, closeness = clamp(near * this.#zoom, FURTHEST, CLOSEST);
    // Zooming out leads back to the middle of the mat, and zooming in to that of the structure.
    const share = closeness >= near ? 1 : Math.max(0, (closeness - 1) / Math.max(near - 1, 0.1));
    let target = mixAll(WHOLE_MAT.target, this.#framing.target, share);
    if (this.#zoom > 1) {
      this.#middle ??= framed(built, this.#card, VIEWS[this.view].room, usual, null);
      target = mixAll(target, this.#middle.target, Math.min(1, (this.#zoom - 1) / CENTRED_AT));
    }
    if (built.length) {
      this.#limit = Math.min(this.#limit, closestThatShows(corners(built), target, usual));
    }
    return { target, closeness: Math.min(closeness, this.#limit) };
  }
}

/** @type {(card: Cubes) => Cubes} */
function inTheMiddle(card) {
  const [wide, _, deep] = extent(card);
  return shifted(atOrigin(card), [(GRID - wide) >> 1, 0, (GRID - deep + 1) >> 1]);
}
