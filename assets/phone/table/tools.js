// @ts-check
// The builder's buttons: those that turn and lay a held brick, or else history, sliding and views.

import { button, make, press } from "../dom.js";
import { text } from "../text.js";
import { icon, labelled } from "./elements.js";
import { VIEWS } from "./game.js";

/** @import { Builder } from "./builder.js" */

const HOLDING = ["back", "roll", "spin", "tip", "ring", "fit", "grab"];
const HISTORY = ["undo", "redo", "clear"];
const SLIDES = ["slide-left", "slide-away", "slide-near", "slide-right"];
const ZOOMS = ["zoom-out", "zoom-in", "reset-view"];

export class Tools {
  /** @type {Record<string, HTMLButtonElement>} */ #buttons = {};
  #holding;
  #emptyHanded;
  #more;
  #builder;

  /** @param {Builder} builder @param {Record<string, () => void>} commands */
  constructor(builder, commands) {
    this.#builder = builder;
    /** @type {(id: string, face: Element | string, act: () => void) => HTMLButtonElement} */
    const tool = (id, face, act) => {
      const element = button(`tool-${id}`, face, "", () => {
        act();
        builder.changed();
      });
      return this.#buttons[id] = labelled(element, text(`tool_${id}`));
    };
    /** @type {(id: string, act?: () => void) => HTMLElement} */
    const captioned = (id, act = commands[id]) => {
      const element = tool(id, icon(id), act);
      element.append(make("small", "", text(`tool_${id}`)));
      return element;
    };
    const views = Object.keys(VIEWS).map((view) =>
      tool(`view-${view}`, text(`tool_view-${view}`), () => builder.camera.choose(view))
    );
    const more = [...SLIDES, ...ZOOMS].map((id) => tool(id, icon(id), commands[id]));
    this.#more = Object.assign(make("div", "more", ...more), { hidden: true });
    const toggle = captioned("slide", () => this.#more.hidden = !this.#more.hidden);
    const history = HISTORY.map((id) => captioned(id));
    this.#emptyHanded = make("div", "set", ...history, toggle, make("div", "views", ...views));
    this.#holding = make("div", "set holding", ...HOLDING.map((id) => captioned(id)));
    this.#holding.hidden = true;
    this.element = make("div", "tools", this.#emptyHanded, this.#holding, this.#more);
  }

  update() {
    const { table, camera, effects, hand, hasRing } = this.#builder, buttons = this.#buttons;
    const mayChange = table.open && (table.structure.length > 0 || effects.blinds_builder);
    this.#holding.hidden = !table.held;
    this.#emptyHanded.hidden = Boolean(table.held);
    if (table.held) this.#more.hidden = true;
    // A wall needs only a roll. A card that may be a solid needs a way to lay a brick flat, too.
    buttons.spin.hidden = camera.view === "wall" && hasRing;
    buttons.tip.hidden = buttons.spin.hidden && Boolean(hand.row);
    buttons.undo.disabled = !table.can_undo;
    buttons.redo.disabled = !table.can_redo;
    buttons.ring.disabled = Boolean(effects.blinds_builder);
    for (const id of ["clear", ...SLIDES]) buttons[id].disabled = !mayChange;
    for (const view of Object.keys(VIEWS)) press(buttons[`view-${view}`], view === camera.view);
    press(buttons.slide, !this.#more.hidden);
  }
}
