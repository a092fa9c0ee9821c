// The page of Brix. Its wall and its moves come from brickparty3d/net/brix_pages.py.

/** @import { Remote, SeatPage } from "../types/page.d.ts" */
/** @import { Wall } from "../types/wall.d.ts" */
import { button, make, press } from "../dom.js";
import { choices, halves } from "../parts.js";
import { labelled, write } from "../table/elements.js";
import { play } from "../table/sounds.js";
import { text } from "../text.js";
import { listen } from "./input.js";
import { FACES, Mover, WAYS } from "./mover.js";
import { WallPicture } from "./picture.js";

/** @type {ReturnType<typeof mountWall> | null} It outlives the pages, to keep its camera. */
let mounted = null;

/** @param {SeatPage} page @param {Wall} wall @param {Remote} remote @param {HTMLElement[]} buttons */
export function brixPage(page, wall, remote, buttons) {
  mounted ??= mountWall(wall, (move) => remote.play({ do: "play-move", move }));
  const { root, tools } = mounted.show(wall);
  const heading = make("div", "heading brix-heading", make("h1", "", page.title));
  heading.append(make("p", "", page.line));
  heading.setAttribute("role", "status");
  const controls = make("div", "brix-controls", wall.grips.length ? tools : choices(...buttons));
  return halves([root], [heading, players(wall), controls]);
}

/** @param {Wall} wall */
function players(wall) {
  const cards = wall.players.map(({ name, goal, marks, lit }) => {
    const chips = marks.map((mark) => make("i", `brix-mark mark-${mark}`));
    const card = make("li", "", make("b", "", name), make("small", "", ...chips, goal));
    card.setAttribute("aria-current", `${lit}`);
    return card;
  });
  return make("ul", "brix-players", ...cards);
}

/** @param {Wall} first @param {(move: string) => void} send */
function mountWall(first, send) {
  let mover = new Mover(first, send);
  const picture = new WallPicture(() => mover);
  /** @type {(id: string, label: string, look: string, act: () => void) => HTMLButtonElement} */
  const tool = (id, label, look, act) =>
    button(id, label, look, () => {
      act();
      changed();
    });
  const canvases = Array.from({ length: WAYS }, () => make("canvas"));
  const slots = canvases.map((canvas, way) =>
    labelled(button(`way-${way}`, canvas, "brix-slot"), first.ways[way])
  );
  const arrows = [-1, 1].map((by) => {
    const side = by < 0 ? "left" : "right";
    const arrow = tool(`step-${side}`, "", `brix-step to-${side}`, () => mover.step(by));
    return labelled(arrow, text(by < 0 ? "brix_left" : "brix_right"));
  });
  const confirm = tool("confirm", "", "primary", () => mover.confirm());
  const back = tool("put-back", text("brix_put_back"), "brix-back", () => mover.putBack());
  const think = tool("think-again", text("brix_think"), "primary", () => mover.putBack());
  const pull = tool("pull-it-anyway", text("brix_pull"), "", () => send(mover.pull));
  const hand = make(
    "div",
    "brix-hand",
    make("div", "brix-tray", ...slots),
    make("div", "brix-steps", arrows[0], back, confirm, arrows[1]),
    make("small", "brix-keys", text("brix_keys")),
  );
  const words = Object.assign(make("p", "", text("brix_fatal")), { role: "alert" });
  const warning = make("div", "brix-warning", words, choices(pull, think));
  const reason = Object.assign(make("p", "brix-reason"), { role: "status" });
  const tools = make("div", "", hand, warning);
  picture.root.append(reason);
  picture.drawn = () =>
    canvases.forEach((canvas, way) => picture.thumbnail(canvas, way >= FACES, way % FACES));

  function changed() {
    const { grip, spot, isActive } = mover, wasWarned = !warning.hidden;
    [hand.hidden, warning.hidden] = [Boolean(mover.pull), !mover.pull];
    if (mover.pull && !wasWarned) think.focus();
    slots.forEach((slot, way) => press(slot, Boolean(grip) && way === mover.way).disabled = !grip);
    back.hidden = !grip || grip.taken === null;
    write(confirm, text(grip ? "brix_lay" : "brix_take"));
    const { letters } = mover.wall;
    const aimed = spot && (spot.fault || text("brix_column", { column: letters[spot.column] }));
    write(reason, mover.refusal || aimed || (isActive && !grip ? text("brix_pick") : ""));
    picture.redraw();
  }

  listen(picture, slots, () => mover, changed);
  return {
    /** @param {Wall} wall */
    show(wall) {
      if (JSON.stringify(wall) !== JSON.stringify(mover.wall)) {
        if (wall.number === mover.wall.number + 1) {
          picture.animate();
          play(wall.lines.length ? "right" : "land");
        }
        mover = new Mover(wall, send);
      }
      changed();
      return { root: picture.root, tools };
    },
  };
}
