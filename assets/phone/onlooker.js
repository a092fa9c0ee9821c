// One team's table at a time, for a watcher, and with its card for the judge.

/** @import { SeatPage, WatchedTeam } from "./types/page.d.ts" */
import { largeCard } from "./card.js";
import { button, make, press } from "./dom.js";
import { figures } from "./figures.js";
import { mountWatch } from "./table/table.js";
import { shownName } from "./text.js";

const [holder, cardPlace] = [make("div", "onlooked"), make("div", "held")];
/** @type {ReturnType<typeof mountWatch> | null} */ let watch = null;
/** @type {WatchedTeam[]} */ let teams = [];
let chosen = 0;

/** Shows the tables as they are now. With none, it lets go of WebGL. @param {WatchedTeam[]} now */
export function followTeams(now) {
  teams = now;
  chosen = chosen < teams.length ? chosen : 0;
  const { table, card } = teams[chosen] ?? {};
  const shown = card && largeCard(card, false);
  if (shown !== cardPlace.firstChild) cardPlace.replaceChildren(...shown ? [shown] : []);
  holder.hidden = !table;
  if (table) return (watch ??= mountWatch(holder)).show({ table });
  watch?.close();
  watch = null;
}

/** @param {SeatPage} page */
export function onlooking(page) {
  const tabs = page.teams.map(({ name, characters }, n) => {
    const tab = button(`team-${n}`, figures(characters), "tab", () => {
      chosen = n;
      tabs.forEach((each) => press(each, each === tab));
      caption.textContent = shownName(name);
      followTeams(teams);
    });
    tab.setAttribute("aria-label", shownName(name));
    return press(tab, n === chosen);
  });
  const caption = make("p", "caption", page.teams[chosen].name);
  const row = tabs.length > 1 && make("div", "tabs", ...tabs);
  return {
    shown: make("div", "onlooking", cardPlace, holder),
    tabs: make("div", "", caption, row),
  };
}
