// Draws the wall with the game's own shaders, and finds what is pointed at.

/** @import { Point } from "../table/camera.js" */
/** @import { Cubes } from "../table/grid.js" */
/** @import { Piece } from "../table/pieces.js" */
/** @import { Wall } from "../types/wall.d.ts" */
/** @import { Mover } from "./mover.js" */
import { make } from "../dom.js";
import { text } from "../text.js";
import { minus, plus, Sight } from "../table/camera.js";
import { svg } from "../table/elements.js";
import { MATERIALS, PAINTS } from "../table/game.js";
import { atOrigin, bounds, clamp, has } from "../table/grid.js";
import { clock, easeOut, Glide, mixAll, Moment } from "../table/motion.js";
import { pose } from "../table/pieces.js";
import { Surface } from "../table/surface.js";

const { matchMedia, requestAnimationFrame, ResizeObserver } = globalThis;

const YAW = 7, WIDEST_YAW = 50, PITCH = 20, FALLEN_PITCH = 50, CLOSEST = 72, MAT_ROWS = 3;
const DROP_SECONDS = 0.3, FALL_SECONDS = 0.9, GLIDE_SECONDS = 0.4;
const NARROWEST = 12, USUAL_ROWS = 9, MORE_ROWS = 4;
const WHITE = [1, 1, 1, 1];

/** @type {(cubes: Cubes, face: number) => Piece} */
const brick = (cubes, face) => ({
  cubes,
  tint: WHITE,
  finish: MATERIALS.brix,
  mark: PAINTS.faces[face],
});

export class WallPicture {
  /** @type {Sight | null} */ sight = null;
  /** It is called after every frame. */
  drawn = () => {};
  #surface = new Surface(() => this.redraw());
  #markers = svg("svg", { class: "wall-marks", "aria-hidden": true });
  #calm = matchMedia("(prefers-reduced-motion: reduce)");
  #glide = new Glide();
  #yaw = YAW;
  #movedAt = -Infinity;
  #frame = 0;
  /** @type {{middle: number, width: number, rows: number} | null} */ #room = null;
  /** @type {{view: number[], size: string} | null} It is what the last frame showed. */
  #seen = null;
  #isAimedAt = false;
  #mover;

  /** @param {() => Mover} mover */
  constructor(mover) {
    this.#mover = mover;
    this.root = make("div", "wall", this.#surface.canvas, this.#markers);
    if (!this.#surface.works) this.root.replaceChildren(make("p", "", text("no_webgl")));
    new ResizeObserver(() => this.redraw()).observe(this.root);
  }

  redraw() {
    this.root.setAttribute("aria-busy", "true");
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  /** Keeps the view as it is while a pointer is on it, so that no column moves under that. */
  holdStill(isAimedAt = true) {
    if (this.#isAimedAt && !isAimedAt) this.redraw();
    this.#isAimedAt = isAimedAt;
  }

  /** Lets the last brick drop, or the wall fall. */
  animate() {
    this.#movedAt = clock();
  }

  /** Turns the camera, but never behind the wall, whose back shows the other symbols. */
  orbit(degrees = 0) {
    this.#yaw = clamp(this.#yaw + degrees, -WIDEST_YAW, WIDEST_YAW);
  }

  /**
   * Returns the index of the brick at a point of the page, and the x of the wall's front there.
   * @param {Point} point
   */
  find(point) {
    const { x, y, width, height } = this.root.getBoundingClientRect(), at = minus(point, [x, y]);
    const isInside = at[0] >= 0 && at[0] < width && at[1] >= 0 && at[1] < height;
    const ray = isInside ? this.sight?.ray(at) : null, { bricks } = this.#mover().wall;
    const [cube] = ray?.through(bricks.flatMap((each) => each.cubes)) ?? [];
    const index = cube ? bricks.findIndex((each) => has(each.cubes, cube)) : null;
    return { index, x: ray?.crossing(2, 1)?.[0] ?? null };
  }

  /** @param {HTMLCanvasElement} canvas @param {boolean} upright @param {number} face */
  thumbnail(canvas, upright, face) {
    const piece = brick([[0, 0, 0], upright ? [0, 1, 0] : [1, 0, 0]], face);
    this.#surface.thumbnail(canvas, piece, [8, 12], 24);
  }

  #draw() {
    const mover = this.#mover(), { wall } = mover, moment = new Moment(clock(), this.#calm.matches);
    const size = [this.root.clientWidth, this.root.clientHeight];
    this.#frame = 0;
    if (size.every(Boolean)) {
      const sight = this.sight = this.#look(moment, size, mover);
      const { target, yaw, pitch, zoom, at } = sight;
      this.root.dataset.sight = JSON.stringify({ target, yaw, pitch, zoom, at });
      const [left, right] = openColumns(mover), mat = [left, -1, right - left, MAT_ROWS];
      const shot = wall.fallen ? this.#fallen(moment, wall) : this.#standing(moment, mover);
      this.#surface.draw(sight, size, { ...shot, mat });
      this.#markers.replaceChildren(...wall.fallen ? [] : marks(sight, mover));
      this.root.style.setProperty("--stroke", `${Math.max(1.5, zoom / 15)}px`);
      this.drawn();
    }
    if (moment.moving) this.redraw();
    this.root.setAttribute("aria-busy", `${Boolean(this.#frame)}`);
  }

  /**
   * Frames all the room that the wall is likely to need, so that it stands still between moves.
   * @param {Moment} moment @param {number[]} size @param {Mover} mover
   */
  #look(moment, [w, h], mover) {
    const { bricks, fallen, columns } = mover.wall, [first, last] = openColumns(mover);
    const [low, high] = bounds(bricks.length ? bricks.flatMap((each) => each.cubes) : [[0, 0, 0]]);
    if (!this.#room || !bricks.length) {
      const width = Math.max(columns[1] - columns[0], NARROWEST);
      this.#room = { middle: (columns[0] + columns[1]) / 2, width, rows: USUAL_ROWS };
    }
    const room = this.#room;
    const left = Math.max(first, low[0] - 2), right = Math.min(last, high[0] + 3);
    const isOutside = Math.max(room.middle - left, right - room.middle) > room.width / 2;
    if (isOutside || fallen) room.middle = (left + right) / 2;
    while (high[1] >= room.rows) room.rows += MORE_ROWS;
    const width = room.width + (fallen ? 2 : 0.8), height = room.rows + 3.5;
    const zoom = Math.min(CLOSEST, w / width, h / height);
    const level = height / 2 - 1.4 + 0.25 * (h / zoom - height);
    const view = fallen ? [0, -height / 3, FALLEN_PITCH] : [level, 0.5, PITCH];
    const goal = [room.middle, ...view, zoom];
    const size = `${w} ${h}`, mayHold = this.#isAimedAt && bricks.length && !fallen;
    if (mayHold && this.#seen?.size === size) this.#glide.jump(this.#seen.view);
    else this.#seen = { view: this.#glide.towards(moment, goal, GLIDE_SECONDS), size };
    const [x, y, z, pitch, near] = this.#seen.view;
    return new Sight([x, y, z], this.#yaw, pitch, near, [w / 2, h / 2]);
  }

  /** @param {Moment} moment @param {Mover} mover */
  #standing(moment, { wall, grip, spot, face }) {
    const left = 1 - moment.progress(this.#movedAt, DROP_SECONDS) ** 2;
    /** @type {Piece[]} */
    const pieces = wall.bricks.flatMap((each, n) => {
      const drop = pose([0, n === wall.bricks.length - 1 ? 2 * left : 0, 0]);
      return n === grip?.taken ? [] : { ...brick(each.cubes, each.face), pose: drop, shaded: true };
    });
    const shade = pieces.flatMap((piece) => piece.cubes);
    if (spot?.fault) {
      pieces.push({ cubes: spot.cubes, tint: PAINTS.tints.refused, finish: MATERIALS.striped });
    } else if (spot) pieces.push({ ...brick(spot.cubes, face), pose: pose([0, 0.25, 0]) });
    return { pieces, shade, footprint: [] };
  }

  /** The wall topples backwards, and its bricks scatter. @param {Moment} moment @param {Wall} wall */
  #fallen(moment, { bricks, columns }) {
    const t = moment.progress(this.#movedAt, FALL_SECONDS), middle = (columns[0] + columns[1]) / 2;
    const pieces = bricks.map(({ cubes, face }) => {
      const [x, y] = cubes[0], end = [middle + 1.3 * (x - middle), 0, -1.25 * y];
      const at = mixAll(cubes[0], end, easeOut(t)).with(1, y * (1 - t * t));
      return { ...brick(atOrigin(cubes), face), pose: pose(at, 1, 0, -easeOut(t)) };
    });
    return { pieces, shade: [], footprint: [] };
  }
}

/** Taking a brick from the wall's end opens more of them. @param {Mover} mover */
function openColumns({ wall, grip }) {
  const columns = grip?.spots.map((spot) => spot.column);
  return columns ? [Math.min(...columns), Math.max(...columns) + 1] : wall.columns;
}

/** @param {Sight} sight @param {Mover} mover */
function marks(sight, mover) {
  const { wall: { bricks, lines, locked }, grip, spot, reached } = mover, last = bricks.at(-1);
  /** @type {(kind: string, points: number[][]) => Element[]} */
  const edged = (kind, points) => {
    const d = `M${points.map((point) => sight.project(point)).join(" ")}Z`;
    return ["edge", kind].map((name) => svg("path", { class: name, d }));
  };
  /** @type {(kind: string, cubes: Cubes, lift?: number) => Element[]} */
  const outline = (kind, cubes, lift = 0) => {
    const [[x0, y0], [x1, y1]] = [cubes[0], plus(cubes[1], [1, 1, 0])];
    return edged(kind, [[x0, y0], [x1, y0], [x1, y1], [x0, y1]].map(([x, y]) => [x, y + lift, 1]));
  };
  const [left, right] = openColumns(mover), made = [];
  for (let column = left; column < right; column++) {
    const [x, y] = sight.project([column + 0.5, 0, 1.9]);
    made.push(svg("text", { x, y }, mover.wall.letters[column]));
  }
  if (last && !lines.length) made.push(...outline("last", last.cubes));
  if (last && locked) {
    const at = sight.project(plus(mixAll(last.cubes[0], last.cubes[1], 0.5), [0.5, 0.5, 1]));
    const padlock = svg("path", { d: "M-5-1h10v8h-10zM-3-1v-3a3 3 0 0 1 6 0v3" });
    const place = {
      class: "lock",
      transform: `translate(${at}) scale(${clamp(sight.zoom / 36, 0.6, 1.4)})`,
    };
    made.push(svg("g", place, svg("circle", { r: 11 }), padlock));
  }
  if (spot) made.push(...outline(spot.fault ? "bad" : "aimed", spot.cubes, spot.fault ? 0 : 0.25));
  if (!grip && reached !== null) {
    made.push(...outline(bricks[reached].pull ? "bad" : "aimed", bricks[reached].cubes));
  }
  for (const line of lines) {
    const [from, to] = [line[0], line[line.length - 1]].map((cube) => plus(cube, [0.5, 0.5, 1]));
    const along = Math.atan2(to[1] - from[1], to[0] - from[0]);
    const cap = (/** @type {number[]} */ end, /** @type {number} */ start) =>
      Array.from({ length: 13 }, (_, n) => start + n * Math.PI / 12)
        .map((angle) => plus(end, [0.52 * Math.cos(angle), 0.52 * Math.sin(angle), 0]));
    made.push(
      ...edged("won", [...cap(to, along - Math.PI / 2), ...cap(from, along + Math.PI / 2)]),
    );
  }
  return made;
}
