// @ts-check
// The builder's table, live on their architect's page.

import { make } from "./dom.js";
import { mountWatch } from "./table/table.js";

/** A page places this wherever it likes. It is hidden while there is nothing to watch. */
export const watchedTable = Object.assign(make("div", "builders-table"), { hidden: true });

/** @param {import("./link.js").Line} connection */
export function followWatching(connection) {
  /** @type {ReturnType<typeof mountWatch> | null} */ let watch = null;
  connection.listen("watching", ({ table, hover, view }) => {
    watchedTable.hidden = !table;
    if (table) return (watch ??= mountWatch(watchedTable)).show({ table, hover, view });
    watch?.close();
    watch = null;
  });
}
