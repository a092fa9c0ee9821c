// Draws cubes on a canvas, seen from any side.

/** @import { Cube } from "./types/page.d.ts" */
/** @typedef {{yaw: number, pitch: number}} View */

const { document, getComputedStyle, ResizeObserver } = globalThis;

// Each face has its normal and then its corners.
/** @type {[Cube, Cube[]][]} */
const FACES = [
  [[1, 0, 0], [[1, 0, 0], [1, 1, 0], [1, 1, 1], [1, 0, 1]]],
  [[-1, 0, 0], [[0, 0, 0], [0, 1, 0], [0, 1, 1], [0, 0, 1]]],
  [[0, 1, 0], [[0, 1, 0], [1, 1, 0], [1, 1, 1], [0, 1, 1]]],
  [[0, 0, 1], [[0, 0, 1], [1, 0, 1], [1, 1, 1], [0, 1, 1]]],
  [[0, 0, -1], [[0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0]]],
];
const LIGHT = [-0.35, 0.75, 0.56];
const LARGEST_CUBE = 62;

/** @type {(a: Cube, b: Cube) => Cube} */
const add = (a, b) => a.map((n, i) => n + b[i]);
/** @type {(a: Cube, b: Cube) => number} */
const dot = (a, b) => a.reduce((sum, n, i) => sum + n * b[i], 0);

// Returns a function from the table's axes to right, up and towards the eye.
/** @param {View} view @returns {(at: Cube) => Cube} */
function eye({ yaw, pitch }) {
  const [across, down] = [yaw, pitch].map((degrees) => degrees * Math.PI / 180);
  return ([x, y, z]) => {
    const near = x * Math.sin(across) + z * Math.cos(across);
    return [
      x * Math.cos(across) - z * Math.sin(across),
      y * Math.cos(down) - near * Math.sin(down),
      y * Math.sin(down) + near * Math.cos(down),
    ];
  };
}

/** @param {Cube[]} cubes */
export function extent(cubes) {
  return [0, 1, 2].map((axis) => Math.max(...cubes.map((cube) => cube[axis])) + 1);
}

// `pieces` are lists of cubes, each with a tone from -1 (black) to 1 (white).
// With `steady`, the size stays the same from whichever side it is seen.
/** @param {HTMLCanvasElement} canvas @param {{cubes: Cube[], tone: number}[]} pieces @param {View} view */
export function drawCubes(canvas, pieces, view, steady = false) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  const sharp = globalThis.devicePixelRatio;
  [canvas.width, canvas.height] = [width * sharp, height * sharp];
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const see = eye(view);
  const cubes = pieces.flatMap(({ cubes, tone }, piece) =>
    cubes.map((at) => ({ at, tone, piece }))
  );
  const size = extent(cubes.map((cube) => cube.at));
  const unit = Math.min(LARGEST_CUBE, ...fit(size, view, steady, width - 6, height - 6));
  const middle = size.map((n) => -n / 2);
  pen.setTransform(sharp, 0, 0, sharp, width * sharp / 2, height * sharp / 2);
  pen.lineJoin = pen.lineCap = "round";
  /** @param {Cube[]} corners */
  const trace = (corners) => {
    pen.beginPath();
    for (const [x, y] of corners.map((at) => see(add(at, middle)))) pen.lineTo(x * unit, -y * unit);
    pen.closePath();
  };
  const paint = getComputedStyle(canvas).color;
  const pieceAt = new Map(cubes.map((cube) => [String(cube.at), cube.piece]));
  cubes.sort((a, b) => see(a.at)[2] - see(b.at)[2]);
  for (const { at, tone, piece } of cubes) {
    for (const [normal, offsets] of FACES) {
      if (see(normal)[2] <= 0.001 || pieceAt.has(String(add(at, normal)))) continue;
      const corners = offsets.map((offset) => add(at, offset));
      trace(corners);
      const light = 0.62 * dot(see(normal), LIGHT) - 0.3 + 0.14 * normal[1];
      for (const wash of [paint, shade(tone), shade(light)]) {
        pen.fillStyle = wash;
        pen.fill();
      }
      [pen.strokeStyle, pen.lineWidth] = [shade(-0.4), Math.max(0.5, unit / 40)];
      pen.stroke();
      if (pieces.length === 1) continue;
      [pen.strokeStyle, pen.lineWidth] = [shade(-0.9), Math.max(1, unit / 12)];
      offsets.forEach((from, i) => {
        const next = (i + 1) % 4;
        const beyond = from.map((n, axis) => n + offsets[next][axis] - 1 - normal[axis]);
        if (pieceAt.get(String(add(at, beyond))) === piece) return;
        trace([corners[i], corners[next]]);
        pen.stroke();
      });
    }
  }
}

/** @param {number} tone */
function shade(tone) {
  return tone > 0 ? `rgba(255, 255, 255, ${tone})` : `rgba(48, 28, 10, ${-tone})`;
}

// Returns the largest cube size at which the shape fits the width, and the same for the height.
/** @param {Cube} size @param {View} view @param {boolean} steady @param {number} width @param {number} height */
function fit([wide, high, deep], view, steady, width, height) {
  const [yaw, pitch] = [view.yaw, view.pitch].map((degrees) => degrees * Math.PI / 180);
  const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)].map(Math.abs);
  const across = steady ? Math.hypot(wide, deep) : wide * cos + deep * sin;
  const along = steady ? across : wide * sin + deep * cos;
  return [width / across, height / (high * Math.cos(pitch) + along * Math.sin(pitch))];
}

// Returns a canvas that is drawn once it has a size, and again whenever that changes.
/** @param {(canvas: HTMLCanvasElement) => void} draw */
export function cubesCanvas(draw) {
  const canvas = document.createElement("canvas");
  new ResizeObserver(() => draw(canvas)).observe(canvas);
  return canvas;
}
