// @ts-check
// The lobby's warm-up: three bricks, which teach dragging, turning and looking round. No game is
// behind it, so it keeps the history for undo itself.

import { button, make } from "../dom.js";
import { text } from "../text.js";
import { BARE_TABLE } from "./builder.js";
import { write } from "./elements.js";
import { same } from "./grid.js";
import { afterAction, ALL_BRICKS, cubesOf } from "./rules.js";
import { play } from "./sounds.js";

/** @import { Table, TableAction } from "./rules.js" */
/** @import { mountTable } from "./table.js" */

const STEPS = [
  { tip: "warm_up_drag", shape: "square", cubes: [[5, 0, 6], [5, 1, 6], [6, 0, 6], [6, 1, 6]] },
  { tip: "warm_up_turn", shape: "ell", cubes: [[4, 0, 6], [4, 1, 6], [4, 2, 6], [5, 2, 6]] },
  { tip: "warm_up_orbit", shape: "two", cubes: [[4, 0, 5], [5, 0, 5]] },
];
const EMPTY = { ...BARE_TABLE, pool: ALL_BRICKS, open: true };

/** @type {(element: HTMLElement, mount: typeof mountTable) => {close(): void}} */
export function warmUp(element, mount) {
  const tip = make("p"), again = button("once-more", text("once_more"), "", restart);
  const holder = make("div"), root = make("div", "warm-up", make("header", "", tip, again), holder);
  tip.setAttribute("role", "status");
  element.classList.add("holds-table");
  element.replaceChildren(root);
  const mounted = mount(holder, { act, hover() {} });
  /** @type {Table} */ let table = EMPTY;
  /** @type {Table[]} Each has an empty hand. */ let history = [EMPTY];
  let now = 0;

  /** @param {TableAction} action */
  function act(action) {
    table = afterAction(table, action) ?? history[now += action.do === "undo" ? -1 : 1];
    if (!table.held && !same(cubesOf(table.structure), cubesOf(history[now].structure))) {
      history = [...history.slice(0, ++now), table];
    }
    if (show() && action.do === "lay") play("right");
  }

  function restart() {
    [table, history, now] = [EMPTY, [EMPTY], 0];
    show();
  }

  /** Shows the next step, and says whether there is none. */
  function show() {
    const laid = STEPS.filter(({ cubes }) => table.structure.some((l) => same(l.cubes, cubes)));
    const step = STEPS.find((each) => !laid.includes(each));
    const hasStray = step && table.structure.length > laid.length;
    write(tip, text(hasStray ? "warm_up_stray" : step?.tip ?? "warm_up_done"));
    again.hidden = Boolean(step);
    const can = { can_undo: now > 0 || Boolean(table.held), can_redo: now < history.length - 1 };
    table = { ...table, ...can };
    const view = step === STEPS[2] || !step ? "solid" : "wall";
    mounted.show({ table, view, pointer: step?.shape, guide: step?.cubes ?? [] });
    return !step;
  }

  show();
  return {
    close() {
      mounted.close();
      root.remove();
      element.classList.remove("holds-table");
    },
  };
}
