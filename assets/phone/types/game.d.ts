// The types of table/game.js, which brickparty3d/play/secrecy/table_files.py writes.

import type { Room } from "../table/framing.js";

export const SHADERS: Record<string, string>;
/** Each part has its vertices, as indices of `numbers`, and its triangles. Both are in base 64. */
export const MESHES: { numbers: number[]; parts: Record<string, string[]> };
export const MATERIALS: Record<string, number>;
export const PAINTS: {
  tints: Record<string, number[]>;
  shades: Record<string, Record<string, number[]>>;
  marks: Record<string, number>;
  /** The mark of each face of a Brix brick. */
  faces: number[];
};
export const VIEWS: Record<string, { yaw: number; pitch: number; room: Room; smallRoom: Room }>;
/** This many cubes fit across and down a small picture. */
export const SMALL_PICTURE: number[];
/** The id of the control for each key, such as "Shift+Left". */
export const KEYS: Record<string, string>;
/** For each device, pairs of keys and words: with an empty hand, and then with a brick. */
export const HINTS: Record<string, string[][][]>;
