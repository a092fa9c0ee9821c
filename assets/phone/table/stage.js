// @ts-check
// The picture of a table: its canvas, camera and markers. It is drawn only when something changes.

import { make } from "../dom.js";
import { text } from "../text.js";
import { TableAnimation } from "./animation.js";
import { holds, plus } from "./camera.js";
import { rectIn, svg } from "./elements.js";
import { bounds, clamp, GRID, tops } from "./grid.js";
import { clock, Moment } from "./motion.js";
import { OrbitCamera, PICTURE } from "./orbit.js";
import { plastic } from "./pieces.js";
import { cubesOf } from "./rules.js";
import { Surface } from "./surface.js";

/** @import { Showing } from "./animation.js" */
/** @import { Point, Sight } from "./camera.js" */
/** @import { Column, Cubes } from "./grid.js" */
/** @import { Brick } from "./rules.js" */
/**
 * @typedef {object} Extras
 * @property {boolean} [dark] Nothing of the table is drawn.
 * @property {boolean} [follows] The camera follows a ghost that leaves the picture.
 * @property {Column | null} [aimed] A dot marks this column.
 */

const { matchMedia, ResizeObserver } = globalThis;
const { cancelAnimationFrame, requestAnimationFrame } = globalThis;

const SMALL = 480; // pixels across the whole mat's picture
const ARM = 0.45;

export class Stage {
  camera = new OrbitCamera();
  /** @type {Sight | null} The camera of the last frame, which is what the player looks at. */
  sight = null;
  /** The part of the picture that nothing covers. */
  room = make("div", "room");
  /** It is called after every frame, to bring the elements over the picture up to date. */
  drawn = () => {};
  #surface = new Surface(() => this.redraw());
  #markers = svg("svg", { class: "markers", "aria-hidden": true });
  #animation = new TableAnimation();
  #resizes = new ResizeObserver(() => this.redraw());
  #calm = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {Cubes} */ #walkedOff = [];
  #frame = 0;
  #showing;

  /** @param {HTMLElement} element @param {() => (Showing & Extras) | null} showing */
  constructor(element, showing) {
    this.#showing = showing;
    this.layout = make("div", "layout", this.room);
    this.root = make("div", "brick-table", this.#surface.canvas, this.#markers, this.layout);
    if (!this.works) this.root.replaceChildren(make("p", "no-webgl", text("no_webgl")));
    element.classList.add("holds-table");
    element.replaceChildren(this.root);
    this.#resizes.observe(this.room);
  }

  get works() {
    return this.#surface.works;
  }

  get rect() {
    return rectIn(this.room, this.root);
  }

  /**
   * Says whether the middles of these cubes are in the picture.
   * @param {Cubes} cubes
   */
  shows(cubes) {
    const { rect, sight } = this;
    return !sight || cubes.every((cube) => holds(rect, sight.project(plus(cube, [0.5, 0.5, 0.5]))));
  }

  redraw() {
    if (!this.works) return;
    this.root.setAttribute("aria-busy", "true");
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  close() {
    cancelAnimationFrame(this.#frame);
    this.#showing = () => null;
    this.#resizes.disconnect();
    this.#surface.close();
    this.root.parentElement?.classList.remove("holds-table");
    this.root.remove();
  }

  /**
   * Draws a brick on a small canvas, with a cube at most `most` pixels across.
   * @param {HTMLCanvasElement} canvas @param {Brick} brick @param {Cubes} cubes
   * @param {number[]} angles @param {number} most
   */
  thumbnail(canvas, brick, cubes, angles, most) {
    this.#surface.thumbnail(canvas, plastic(brick, cubes), angles, most);
  }

  #draw() {
    const showing = this.#showing(),
      { rect } = this,
      moment = new Moment(clock(), this.#calm.matches);
    this.#frame = 0;
    if (showing && rect.w && rect.h) {
      const sight = this.sight = this.#look(moment, showing);
      const { target, yaw, pitch, zoom, at } = sight;
      this.root.dataset.sight = JSON.stringify({ target, yaw, pitch, zoom, at });
      this.root.classList.toggle("dark", Boolean(showing.dark));
      if (showing.dark) this.#markers.replaceChildren();
      else {
        const shot = this.#animation.shot(moment, sight, rect, showing);
        this.#surface.draw(sight, [this.root.clientWidth, this.root.clientHeight], shot);
        this.#markers.replaceChildren(...this.#marks(sight, showing, shot.lines));
      }
      this.drawn();
    }
    if (moment.moving) this.redraw();
    this.root.setAttribute("aria-busy", `${Boolean(this.#frame)}`);
  }

  /** @param {Moment} moment @param {Showing & Extras} showing */
  #look(moment, { table, landing, follows, guide = [] }) {
    const { rect, camera } = this, ghost = (follows && landing?.cubes) || [];
    if (!ghost.length || !this.shows(ghost)) this.#walkedOff = ghost;
    camera.isSmall = Math.min(rect.w, rect.h * PICTURE[0] / PICTURE[1]) < SMALL;
    const shown = [...cubesOf(table.structure), ...guide, ...this.#walkedOff];
    return camera.sight(moment, rect, shown, Boolean(table.held) && !this.#walkedOff.length);
  }

  /** @param {Sight} sight @param {Showing & Extras} showing @param {Point[][]} lines */
  #marks(sight, { table, aimed, guide }, lines) {
    const built = cubesOf(table.structure), { site, view } = this.camera, { rect } = this;
    /** @type {(kind: string, paths: Point[][]) => Element} */
    const path = (kind, paths) =>
      svg("path", { class: kind, d: paths.map((points) => `M${points.join(" ")}`).join("") });
    /** @type {(kind: string, at: Point, r: number) => Element} */
    const disc = (kind, [cx, cy], r) => svg("circle", { class: kind, cx, cy, r });
    /** @type {(kind: string, at: Point, words: string) => Element} */
    const label = (kind, [x, y], words) => svg("text", { class: kind, x, y }, words);
    const marks = [path("plumb", lines)];
    if (site.length && table.open && !built.length && !guide) {
      marks.push(path("site", siteCorners(site).map((arms) => arms.map((p) => sight.project(p)))));
    }
    for (const [x, top, z] of view === "top" ? tops(built) : []) {
      const at = sight.topOf([x, z], built);
      marks.push(disc("height", at, Math.min(16, 0.4 * sight.zoom)), label("", at, `${top}`));
    }
    // An architect speaks from the front, which a builder who has gone round must still find.
    if (this.camera.facing.quarters) {
      const [x, y] = sight.project([GRID / 2, 0, GRID + 0.8]);
      const at = [clamp(x - rect.x, 40, rect.w - 40), clamp(y - rect.y, 16, rect.h - 16)];
      marks.push(label("side", plus(at, [rect.x, rect.y]), text("front")));
    }
    if (aimed) marks.push(disc("aimed", sight.topOf(aimed, built), 5));
    return marks;
  }
}

/** @type {(site: Cubes) => number[][][]} */
function siteCorners(site) {
  const [low, high] = bounds(site);
  const [xs, zs] = [0, 2].map((i) => [[low[i], ARM], [high[i] + 1, -ARM]]);
  return xs.flatMap(([x, dx]) => zs.map(([z, dz]) => [[x + dx, 0, z], [x, 0, z], [x, 0, z + dz]]));
}
