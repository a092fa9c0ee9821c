// @ts-check
// Computes the soft shadows of a set of cubes, as render/light.py does.

import { bounds } from "./grid.js";

/** @import { Cubes } from "./grid.js" */

const FINE = 4, MARGIN = 2;

/**
 * Returns the box that holds some cubes and their shadows, the `volume` that lights the bricks, the
 * uniforms for `placing` it, and the darkness of the `floor`. Both are in order of y, z and x.
 * @param {Cubes} cubes
 */
export function lightAround(cubes) {
  const [low, high] = bounds(cubes), spread = ((high[1] + 2) >> 1) + 2 * MARGIN;
  const size = [high[0] + 1 - low[0] + spread, high[1] + 2, high[2] + 1 - low[2] + spread];
  const origin = [low[0] - MARGIN, 0, high[2] + 1 + MARGIN - size[2]];
  const samples = size.map((n) => n * FINE), [w, h, d] = samples;
  const solid = new Float32Array(w * h * d), sun = new Float32Array(solid.length);
  for (const cube of cubes) {
    const [x, y, z] = cube.map((n, i) => (n - origin[i]) * FINE);
    for (let n = 0; n < FINE * FINE; n++) {
      const row = ((y + n % FINE) * d + z + Math.floor(n / FINE)) * w + x;
      solid.fill(1, row, row + FINE);
    }
  }
  // Each layer down moves the light half a sample right and back, which also softens it.
  const layer = new Float32Array(w * d).fill(1);
  for (let y = h - 1; y >= 0; y--) {
    for (let i = layer.length - 1; i; i--) if (i % w) layer[i] = (layer[i] + layer[i - 1]) / 2;
    for (let i = 0; i < layer.length - w; i++) layer[i] = (layer[i] + layer[i + w]) / 2;
    for (let i = 0; i < layer.length; i++) {
      sun[y * w * d + i] = layer[i] *= 1 - solid[y * w * d + i];
    }
  }
  const crowding = blurred(solid, [w, d, h], 3),
    shade = blurred(layer.map((n) => 1 - n), [w, d], 1);
  const volume = new Uint8Array(4 * sun.length), floor = new Uint8Array(shade.length);
  for (let i = 0; i < sun.length; i++) {
    const above = i + w * d < sun.length ? i + w * d : i;
    volume[4 * i] = 255 * sun[i];
    volume[4 * i + 1] = 255 * crowding[i];
    volume[4 * i + 2] = 255 * sun[above];
    volume[4 * i + 3] = 255 * crowding[above];
  }
  shade.forEach((n, i) => floor[i] = 255 * Math.min(0.36 * n + 0.5 * crowding[i], 1));
  const placing = {
    light_origin: [origin[0], 0.5 / FINE, origin[2]],
    light_scale: [1 / size[0], FINE, 1 / size[2]],
  };
  return { origin, size, samples, volume, placing, floor };
}

/** @type {(values: Float32Array, samples: number[], passes: number) => Float32Array} */
function blurred(values, samples, passes) {
  let stride = 1;
  for (const count of samples) {
    for (let pass = 0; pass < passes; pass++) {
      const before = values.slice(), block = stride * count;
      for (let first = 0; first < values.length; first += block) {
        for (let i = first + stride; i < first + block - stride; i++) {
          values[i] = (before[i - stride] + before[i] + before[i + stride]) / 3;
        }
      }
    }
    stride *= count;
  }
  return values;
}
