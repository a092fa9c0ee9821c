// The switch with which a phone changes its own language. The game reads the choice from a cookie.

import { make } from "./dom.js";
import { LANGUAGES } from "./languages.js";
import { text } from "./text.js";

const { document, history } = globalThis;

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/**
 * Returns the switch, or nothing if the game has one language.
 * @param {() => string} joinCode A phone with no seat yet needs this again after the reload.
 */
export function languageSwitch(joinCode) {
  const options = Object.entries(LANGUAGES).map(([code, name]) =>
    Object.assign(make("option", "", name), { value: code, lang: code })
  );
  if (options.length < 2) return null;
  const own = document.documentElement.lang;
  const menu = Object.assign(make("select", "", ...options), { id: "language", value: own });
  menu.setAttribute("aria-label", text("language"));
  menu.onchange = () => {
    document.cookie = `language=${menu.value}; max-age=${YEAR_SECONDS}; samesite=lax`;
    history.replaceState(null, "", `/#${joinCode()}`);
    location.reload();
  };
  const chip = make("div", "language", menu);
  chip.dataset.code = own.split("-")[0];
  return chip;
}
