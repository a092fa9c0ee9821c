// A Brix wall, as in brickparty3d/net/wall_parts.py.

import type { Cubes } from "../table/grid.js";

export interface Spot {
  column: number;
  upright: boolean;
  cubes: Cubes;
  moves: string[];
  fault: string;
}

export interface Grip {
  taken: number | null;
  spots: Spot[];
}

export interface Wall {
  number: number;
  bricks: { cubes: Cubes; face: number; refusal: string; pull: string }[];
  columns: number[];
  letters: Record<number, string>;
  players: { name: string; goal: string; marks: string[]; lit: boolean }[];
  ways: string[];
  grips: Grip[];
  locked: boolean;
  lines: Cubes[];
  fallen: boolean;
}
