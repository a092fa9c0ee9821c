// The page's own messages. The game translates them: see brickparty3d/net/page_text.py.

import { MESSAGES } from "./messages.js";

// Returns the message with this id, with its {placeholders} filled in.
export function text(id, values = {}) {
  return MESSAGES[id].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}
