// @ts-check
// Runs ahead of the game: it numbers a builder's actions, and keeps each until it is acknowledged.

import { afterAction, among } from "./table/rules.js";

/** @import { Cubes } from "./table/grid.js" */
/** @import { Table, TableAction } from "./table/rules.js" */
/** @typedef {{do: string, [field: string]: unknown}} Action */
/** @typedef {{send(message: object): void, listen(kind: string, heard: (m: any) => void): void}} Line */
/** @typedef {{stint: string, done: number, waiting: Action[]}} Queue The first is `done` + 1. */
/**
 * @typedef {object} Confirmation
 * @property {string} stint
 * @property {number} done
 * @property {{scene: {table: Table}} | null} page
 * @property {Action | null} regrab
 */
/** @typedef {{load(): Queue | null, save(queue: Queue): void}} Keeper It outlasts a reload. */

// What is sent in a second, and what a stalled network can deliver at once, stay within the limit
// on messages in brickparty3d/net/limits.py.
const MESSAGES_A_SECOND = 16, ACTIONS_IN_FLIGHT = 8, HOVERS_IN_FLIGHT = 3, HOVER_MS = 100;
const LONGEST_QUEUE = 200;

/**
 * Predicts an action. A brick that a rival has just taken stays in the hand until the game answers,
 * since the answer is mostly another colour, which then stands for it in later actions.
 * @type {(table: Table, action: TableAction) => Table}
 */
function hoped(table, action) {
  if (!("brick" in action)) return afterAction(table, action) ?? table;
  const { brick } = action;
  if (action.do === "take") {
    return afterAction({ ...table, pool: [...table.pool, brick] }, action) ?? table;
  }
  const alike = table.structure.map((laid) => laid.brick).filter((b) => b.shape === brick.shape);
  const meant = among(alike, brick) ? brick : alike.at(-1) ?? brick;
  return afterAction(table, { ...action, brick: meant }) ?? table;
}

export class Link {
  /** @type {Queue} */ #queue;
  /** @type {Table | null} The table after the acknowledged actions. */ #confirmed = null;
  /** @type {Action | null} */ #regrab = null;
  /** @type {Cubes} */ #hover = [];
  /** @type {number[]} */ #sentAt = [];
  /** @type {Line["send"]} */ #send;
  /** @type {Keeper} */ #keeper;
  #isUp = false;
  #isNew = true;
  #sent = 0; // the number of the last action that this connection has carried
  #hovers = { sent: 0, heard: 0, at: -Infinity, last: "" };
  /** @type {ReturnType<typeof setTimeout> | undefined} */ #timer;

  /** @param {Line["send"]} send @param {Keeper} keeper */
  constructor(send, keeper) {
    [this.#send, this.#keeper] = [send, keeper];
    this.#queue = keeper.load() ?? { stint: "", done: 0, waiting: [] };
  }

  /** The table as it will be once the game has caught up. */
  get table() {
    const moves = this.#queue.waiting.filter((action) => action.do !== "ask");
    if (this.#regrab && ["lay", "return"].includes(moves[0]?.do)) moves.unshift(this.#regrab);
    return this.#confirmed && /** @type {TableAction[]} */ (moves).reduce(hoped, this.#confirmed);
  }

  get isSettled() {
    return !this.#queue.waiting.length;
  }

  /** A connection has ended or begun. Nothing is sent until the game says how far it has got. */
  interrupt() {
    this.#isUp = false;
    this.#hovers = { sent: 0, heard: 0, at: -Infinity, last: "" };
  }

  /** @param {Confirmation} confirmation */
  confirm({ stint, done, page, regrab }) {
    const queue = this.#queue, goesOn = stint === queue.stint && done >= queue.done;
    this.#queue = { stint, done, waiting: goesOn ? queue.waiting.slice(done - queue.done) : [] };
    this.#sent = goesOn && this.#isUp ? Math.max(this.#sent, done) : done;
    [this.#confirmed, this.#regrab, this.#isUp] = [page?.scene.table ?? null, regrab, true];
    // No finger holds the brick that was held before a reload.
    if (this.#isNew && this.table?.held) this.#queue.waiting.push({ do: "put-back" });
    this.#isNew = false;
    this.#changed();
  }

  /** @param {number} count */
  hovered(count) {
    this.#hovers.heard = count;
    this.#flush();
  }

  /** @param {Action} action */
  act(action) {
    if (!this.#confirmed || this.#queue.waiting.length >= LONGEST_QUEUE) return;
    // If the brick turns out to be another team's, this undo must not take away the one before.
    if (action.do === "undo" && this.table?.held) action = { do: "put-back" };
    if (action.question === "here") action = { ...action, cubes: this.#hover };
    this.#queue.waiting.push(action);
    // The game forgets the hover at each change, so it is sent again once the hand has settled.
    if (action.do !== "ask") Object.assign(this.#hovers, { last: "[]", at: performance.now() });
    this.#changed();
  }

  /** @param {Cubes | null} cubes */
  hover(cubes) {
    this.#hover = cubes ?? [];
    this.#flush();
  }

  #changed() {
    this.#keeper.save(this.#queue);
    this.#flush();
  }

  #flush() {
    clearTimeout(this.#timer);
    if (!this.#isUp) return;
    const { stint, done, waiting } = this.#queue, hovers = this.#hovers;
    while (this.#sent < done + Math.min(waiting.length, ACTIONS_IN_FLIGHT)) {
      if (!this.#spend()) return;
      const action = waiting[this.#sent++ - done];
      this.#send({ is: "build", stint, number: this.#sent, action });
    }
    const cubes = this.#hover, key = JSON.stringify(cubes);
    const isBehind = this.#sent < done + waiting.length;
    if (!this.#confirmed || key === hovers.last || isBehind) return;
    if (hovers.sent - hovers.heard >= HOVERS_IN_FLIGHT) return;
    if (!this.#spend(hovers.at + HOVER_MS)) return;
    Object.assign(hovers, { sent: hovers.sent + 1, at: performance.now(), last: key });
    this.#send({ is: "hover", cubes });
  }

  /** Counts a message if it may go now, and otherwise tries again when it may. */
  #spend(notBefore = 0) {
    const now = performance.now(), oldest = this.#sentAt.at(-MESSAGES_A_SECOND) ?? -Infinity;
    const wait = Math.max(notBefore, oldest + 1000) - now;
    if (wait > 0) this.#timer = setTimeout(() => this.#flush(), Math.ceil(wait));
    else this.#sentAt = [...this.#sentAt, now].slice(-MESSAGES_A_SECOND);
    return wait <= 0;
  }
}

/** @type {Keeper} A browser may forbid storage. Only what was sent then outlasts a reload. */
export const TAB_STORAGE = {
  load() {
    try {
      return JSON.parse(sessionStorage.getItem("queue") ?? "null");
    } catch {
      return null;
    }
  },
  save(queue) {
    try {
      sessionStorage.setItem("queue", JSON.stringify(queue));
    } catch {
      // See above.
    }
  },
};

/**
 * Makes the link of a connection. `changed` is given each message about the builder's page.
 * @param {Line} connection
 * @param {Keeper} keeper
 * @param {(building: any) => void} changed
 */
export function linkTo(connection, keeper, changed) {
  const link = new Link((message) => connection.send(message), keeper);
  connection.listen("closed", () => link.interrupt());
  connection.listen("hovered", ({ count }) => link.hovered(count));
  connection.listen("building", (building) => {
    link.confirm(building);
    changed(building);
  });
  return link;
}
