// Sheets that a player opens over their page. Each stays up while the game sends other pages.

/** @import { Remote, SeatPage, Sheet } from "./types/page.d.ts" */
import { CAST } from "./cast.js";
import { button, make, press, stored } from "./dom.js";
import { figure, stage } from "./figures.js";
import { hand } from "./hand.js";
import { bar, choiceButton, choices, halves, status } from "./parts.js";
import { mountWarmUp } from "./table/table.js";
import { text } from "./text.js";

/** @param {Remote} remote */
const back = (remote) => button("back", text("back"), "quiet", () => remote.open(null));

/** @type {Record<string, (page: SeatPage, remote: Remote) => Sheet>} */
export const SHEETS = { naming, options, cards, number, "warm-up": warmUp };

/** @param {SeatPage} first @param {Remote} remote @returns {Sheet} */
function naming(first, remote) {
  /** @type {Partial<SeatPage>} */
  const usual = first.name ? first : stored((storage) => JSON.parse(storage.me)) ?? {};
  let chosen = usual.character ?? "";
  const input = Object.assign(make("input"), {
    id: "name",
    value: usual.name ?? "",
    maxLength: 40, // An emoji counts twice here. The game cuts a name to its own length.
    dir: "auto",
    placeholder: text("your_name"),
    autocomplete: "off",
    enterKeyHint: "done",
  });
  input.setAttribute("aria-label", text("your_name"));
  input.onkeydown = (event) => {
    // A handler that returns false cancels the key, so this one returns nothing.
    if (event.key === "Enter" && !event.isComposing) input.blur();
  };
  const picks = CAST.map((id) => {
    const pick = button(`pick-${id}`, figure(id), `pick is-${id}`, () => choose(id));
    pick.setAttribute("aria-label", text(`cast_${id}`));
    return pick;
  });
  /** @param {string} id */
  function choose(id) {
    chosen = id;
    picks.forEach((pick, n) => press(pick, CAST[n] === id));
    remote.wear(id);
  }
  const done = button("thats-me", text("thats_me"), "primary", () => {
    const me = { name: input.value.trim(), character: chosen };
    stored((storage) => storage.me = JSON.stringify(me));
    if (me.name && me.name === first.name && chosen === first.character) remote.open(null);
    else remote.send({ is: "name", ...me });
  });
  const heading = make("div", "heading", make("h1", "", text("who_are_you")), input);
  const cast = Object.assign(make("div", "cast", ...picks), { role: "group" });
  cast.setAttribute("aria-label", text("pick_character"));
  return {
    parts: halves([cast], [heading, choices(!first.naming?.at_once && back(remote), done)]),
    follow({ naming, name, character }) {
      if (!naming || name !== first.name || character !== first.character) return false;
      const free = CAST.filter((id) => !naming.taken.includes(id));
      picks.forEach((pick, n) => pick.disabled = !free.includes(CAST[n]));
      // A guess at random keeps friends who join together from wanting the same one.
      choose(free.includes(chosen) ? chosen : free[Math.floor(Math.random() * free.length)] ?? "");
      return true;
    },
  };
}

/** @param {SeatPage} _ @param {Remote} remote @returns {Sheet} */
function options(_, remote) {
  const [shown, controls] = halves([], []);
  return {
    parts: [shown, controls],
    follow(page) {
      const buttons = page.options.map((choice) => choiceButton(choice, remote));
      const presets = buttons.filter((each) => each.matches(".preset"));
      const others = buttons.filter((each) => !presets.includes(each));
      shown.replaceChildren(make("div", "presets", ...presets));
      const row = make("div", "choices", ...others);
      controls.replaceChildren(stage(page.people), row, make("div", "choices", back(remote)));
      return buttons.length > 0;
    },
  };
}

/** @param {SeatPage} first @param {Remote} remote @returns {Sheet} */
function cards(first, remote) {
  const { large, cards } = hand(first.kept, first);
  const heading = make("div", "status", make("h1", "", text("my_cards")));
  return {
    parts: halves([large], [heading, cards, choices(back(remote))]),
    // A page with more to press means that it is this player's turn.
    follow: (page) =>
      page.kept.length === first.kept.length && page.choices.length <= first.choices.length,
  };
}

/** @param {SeatPage} _ @param {Remote} remote @returns {Sheet} */
function number(_, remote) {
  const input = Object.assign(make("input"), {
    id: "number",
    inputMode: "numeric",
    maxLength: 12,
    autocomplete: "off",
    placeholder: "00-00",
  });
  input.setAttribute("aria-label", text("card_number"));
  const form = make("form", "choices", input, button("play-number", text("play_card"), "primary"));
  form.onsubmit = (event) => {
    event.preventDefault();
    remote.play({ do: "play-number", digits: input.value.replace(/\D/g, "") });
  };
  const top = make("div"), heading = make("div");
  return {
    // The field is in the upper half, where the phone's keyboard does not cover it.
    parts: [top, ...halves([heading, form], [choices(back(remote))])],
    follow(page) {
      top.replaceChildren(bar(page, remote));
      heading.replaceChildren(status({ ...page, title: text("card_number") }));
      return page.takes_number;
    },
  };
}

/** @param {SeatPage} _ @param {Remote} remote @returns {Sheet} */
function warmUp(_, remote) {
  const holder = make("div", "warming");
  /** @type {{close(): void} | null} */ let table = null;
  const line = make("p");
  return {
    parts: [make("header", "sheet-head", back(remote), line), holder],
    follow(page) {
      table ??= mountWarmUp(holder);
      line.textContent = page.awaited || page.line;
      return page.warm_up;
    },
    close: () => table?.close(),
  };
}
