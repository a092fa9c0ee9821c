// A player's own cards: laid out to pick from, or as a fan while they wait.

/** @import { Card, SeatPage } from "./types/page.d.ts" */
import { largeCard, smallCard } from "./card.js";
import { button, make, press } from "./dom.js";
import { text } from "./text.js";

// This is kept between pages, since the game may send another while the player is still looking.
let looking = { round: -1, index: 0 };

/** @param {Card[]} held @param {SeatPage} page */
export function hand(held, { round, hand_labels }) {
  if (looking.round !== round) looking = { round, index: 0 };
  const large = make("div", "held");
  const cards = held.map((card, index) => {
    return smallCard(`card-${index}`, card, hand_labels[index], () => lookAt(index));
  });
  /** @param {number} index */
  function lookAt(index) {
    looking.index = index;
    cards.forEach((card, n) => press(card, n === index));
    large.replaceChildren(largeCard(held[index], false));
  }
  lookAt(Math.min(looking.index, cards.length - 1));
  return { large, cards: make("div", "hand", ...cards), chosen: () => looking.index };
}

/**
 * Only the values show, so that a neighbour's glance gives no shape away.
 * @param {Card[]} held @param {() => void} open
 */
export function fan(held, open) {
  const cards = held.map(({ value }, n) => {
    const card = make("i", "", `${value}`);
    card.style.setProperty("--out", `${n - (held.length - 1) / 2}`);
    return card;
  });
  const element = button("my-cards", make("span", "", ...cards), "fan", open);
  element.append(text("my_cards"));
  return element;
}
