// @ts-check
// The tray of free bricks: a slot for each shape, with a pip for each colour that is still there.

import { button, make, press } from "../dom.js";
import { text } from "../text.js";
import { centre, holds } from "./camera.js";
import { icon, labelled, place, rectIn } from "./elements.js";
import { atOrigin } from "./grid.js";
import { among, bricksOf, COLOURS, SHAPES } from "./rules.js";

/** @import { Builder } from "./builder.js" */
/** @import { Point } from "./camera.js" */
/** @import { Stage } from "./stage.js" */

/** @type {(colour: string) => HTMLElement} */
function pip(colour) {
  const element = make("i", `pip ${colour}`, icon(colour));
  element.dataset.colour = colour;
  return element;
}

export class Tray {
  /** The held brick, while it is away from the mat. */
  carried = Object.assign(make("canvas", "carried"), { hidden: true });
  #slots;
  #palette;
  #builder;
  #stage;

  /** @param {Builder} builder @param {Stage} stage */
  constructor(builder, stage) {
    this.#builder = builder;
    this.#stage = stage;
    this.#slots = SHAPES.map((shape) => {
      const canvas = make("canvas"), pips = COLOURS.map(pip);
      const element = button(`slot-${shape}`, canvas, "slot", () => {});
      // A pointer has taken the brick by its press. This is for keys and screen readers.
      element.onclick = ({ detail }) =>
        detail || (builder.take(builder.shown(shape)) && builder.hover());
      element.append(make("span", "pips", ...pips), make("b", "used-up", text("used")));
      return { shape, element, canvas, pips };
    });
    const paints = [...COLOURS, null].map((colour) => {
      const face = colour ? pip(colour) : make("span", "mixed", ...COLOURS.map(pip));
      const choice = button(`paint-${colour ?? "mixed"}`, face, "", () => {
        builder.paintTray(colour);
        if (colour) builder.swapFor(colour);
        this.showPaints(false);
        builder.changed();
      });
      return labelled(choice, text(colour ? `colour_${colour}` : "mixed_colours"));
    });
    this.paints = make("div", "paints", ...paints);
    const face = make("span", "mixed", ...COLOURS.map(pip));
    this.#palette = button("palette", face, "", () => this.showPaints(Boolean(this.paints.hidden)));
    this.#palette.append(make("small", "", text("colours")));
    const slots = this.#slots.map(({ element }) => element);
    this.element = make("div", "tray", ...slots, this.#palette, this.paints);
    this.showPaints(false);
  }

  get rect() {
    return rectIn(this.element, this.#stage.root);
  }

  /** @param {boolean} shown */
  showPaints(shown) {
    this.paints.hidden = !shown;
    press(this.#palette, shown);
  }

  /** @param {string} shape */
  slot(shape) {
    return rectIn(this.#slots[SHAPES.indexOf(shape)].element, this.#stage.root);
  }

  /** @param {string} shape */
  home(shape) {
    return centre(this.slot(shape));
  }

  /** @param {Point} at */
  shapeAt(at) {
    return holds(this.rect, at) ? SHAPES.find((shape) => holds(this.slot(shape), at)) : undefined;
  }

  /**
   * Shows the held brick at this point, unless it is over the mat.
   * @param {Point | null} at
   */
  carry(at) {
    const { hand: { grip, column }, effects } = this.#builder;
    place(this.carried, grip && !column && !effects.blinds_builder ? at : null);
    if (grip && !this.carried.hidden) {
      this.#stage.thumbnail(this.carried, grip.brick, atOrigin(grip.cubes), this.#angles, 26);
    }
  }

  /**
   * @param {string | null} lit The shape that the keys have chosen.
   * @param {string | null} [pointer] The one that the architect points at.
   */
  update(lit, pointer) {
    const builder = this.#builder, { table, hand, camera, effects } = builder;
    const bricks = [...table.pool, ...bricksOf(table)];
    const hasColours = bricks.length > new Set(bricks.map(({ shape }) => shape)).size;
    const isLaid = (/** @type {string} */ shape) =>
      table.structure.some(({ brick }) => brick.shape === shape);
    this.element.classList.toggle("one-colour", !hasColours);
    for (const { shape, element, canvas, pips } of this.#slots) {
      const brick = builder.shown(shape), { colour } = brick;
      const isFree = table.open && !table.barred.includes(shape) && among(table.pool, brick);
      labelled(element, text(`brick_${colour}_${shape}`)).classList.toggle("gone", !isFree);
      element.classList.toggle("used", isLaid(shape) && !isFree && table.open);
      element.classList.toggle("pointed", isFree && shape === pointer && !effects.blinds_builder);
      press(element, shape === (table.held?.shape ?? lit));
      pips.forEach((each, i) => {
        each.classList.toggle("gone", !among(table.pool, { shape, colour: COLOURS[i] }));
      });
      const most = Math.min(canvas.clientWidth / 4.2, canvas.clientHeight / 2.5);
      const cubes = hand.inTray(shape, camera.facing);
      if (!effects.blinds_builder) this.#stage.thumbnail(canvas, brick, cubes, this.#angles, most);
    }
  }

  get #angles() {
    return [90 * this.#builder.camera.facing.quarters + 16, 24];
  }
}
