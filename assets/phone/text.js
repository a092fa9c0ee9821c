// The page's own messages. The game translates them: see brickparty3d/net/page_text.py.

import { MESSAGES } from "./messages.js";

/**
 * Returns the message with this id, with its placeholders filled in.
 * @param {string} id @param {Record<string, string | number>} values
 */
export function text(id, values = {}) {
  return MESSAGES[id].replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
}

/** Translates the name of an unnamed player, as in text/catalogue.py. @param {string} name */
export function shownName(name) {
  const [, number] = /^Player ([1-9]\d?)$/.exec(name) ?? [];
  return number ? text("unnamed", { number }) : name;
}
