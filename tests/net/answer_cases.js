// Answers the cases of test_table_script.py with the page's own modules.

import { aim, hiding } from "./table/aim.js";
import { Builder } from "./table/builder.js";
import { Sight } from "./table/camera.js";
import { Hand, ownTwist } from "./table/hand.js";
import { lightAround } from "./table/light.js";
import { Moment } from "./table/motion.js";
import { OrbitCamera, ZOOM_STEP } from "./table/orbit.js";
import { meshOf } from "./table/pieces.js";
import { cubesOf, ORIENTATIONS, outcome } from "./table/rules.js";

function holding(table, cubes, column) {
  return Object.assign(new Hand(() => table), { grip: { brick: table.held, cubes }, column });
}

const ANSWERS = {
  outcome,
  orientations: (shape) => ORIENTATIONS[shape],
  mesh: meshOf,
  light(cubes) {
    const { volume, floor, placing } = lightAround(cubes);
    return { volume: [...volume], floor: [...floor], placing };
  },
  hand(table, cubes, column, quarters) {
    const hand = holding(table, cubes, column), view = { axis: 1, quarters };
    return {
      landing: hand.landing,
      ways: hand.ways(view),
      twist: ownTwist(cubes, view),
      flat: hand.flatOrUpright(view) ?? null,
      fit: hand.fit(view) && hand.grip.cubes,
    };
  },
  wall(table, steps) {
    const camera = new OrbitCamera(), builder = new Builder(camera, () => {}, () => {});
    builder.buildsAWall = true;
    builder.follow(table);
    return steps.map(([command, values]) => {
      (command in builder ? builder : camera)[command](...values);
      builder.changed();
      const { hand, table: { structure } } = builder, { facing } = camera;
      return [hand.column, hand.grip?.cubes ?? null, hand.ways(facing).length, facing, structure];
    });
  },
  aim(table, cubes, camera, wall, row, path) {
    const hand = holding(table, cubes, null), sight = new Sight(...camera);
    hand.row = row;
    return path.map((point) => {
      hand.column = aim(sight, point, cubesOf(table.structure), hand.column, wall, hand);
      return hand.column && [hand.column, hiding(sight, table.structure, hand.landing.cubes)];
    });
  },
  camera(stage, isSmall, steps) {
    const camera = Object.assign(new OrbitCamera(), { isSmall });
    return steps.map(([command, values, built, still], now) => {
      if (command === "zoom") camera.zoom(ZOOM_STEP ** values[0]);
      else if (command) camera[command](...values);
      const { target, yaw, pitch, zoom } = camera.sight(new Moment(now, true), stage, built, still);
      return [...target, yaw, pitch, zoom, camera.facing.quarters, camera.site.length];
    });
  },
};

globalThis.matchMedia = () => ({ matches: false });
globalThis.setTimeout = () => {}; // Nothing waits for a refusal to fade.

const [name, cases] = await new Response(Deno.stdin.readable).json();
console.log(JSON.stringify(cases.map((values) => ANSWERS[name](...values))));
