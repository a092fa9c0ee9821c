// The field in which an architect types or dictates to a builder, under the latest words.
// It outlives each drawing of the page, so that a reply never takes the keyboard away.

/** @import { PhoneChat, Remote } from "./types/page.d.ts" */
import { button, make } from "./dom.js";
import { text } from "./text.js";

const input = Object.assign(make("input"), {
  id: "message",
  type: "text",
  autocomplete: "off",
  enterKeyHint: "send",
});
input.setAttribute("aria-label", text("message"));
const reply = Object.assign(make("p", "reply"), { role: "status" });
const answers = make("div", "answers");
const form = make("form", "", input, button("send", text("send"), "plain"));
export const typing = make("div", "typing", reply, answers, form);

let offered = "", typedIn = -1, unconfirmed = "";

/** Puts a message back into the field if the game has refused it, or may not have got it. */
export function takeMessageBack() {
  input.value ||= unconfirmed;
  unconfirmed = "";
}

/** @param {PhoneChat | null} chat @param {number} round @param {Remote} remote */
export function followChat(chat, round, remote) {
  unconfirmed = "";
  if (round !== typedIn) [input.value, typedIn] = ["", round];
  if (!chat) return;
  /** @param {string} words */
  const tell = (words) => remote.play({ do: "describe", text: words });
  [input.maxLength, input.placeholder] = [chat.longest, chat.blank || text("message")];
  input.oninput = () => {
    reply.textContent = input.value.length < chat.longest ? chat.reply : chat.too_long;
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    // JSON spells these with six bytes each, which could take a message past the game's limit.
    const words = input.value.replace(/[\p{Cc}\p{Cs}]/gu, " ").trim();
    if (words.length > chat.longest) return void (reply.textContent = chat.too_long);
    if (words) tell(words);
    [unconfirmed, input.value] = [words, ""];
  };
  if (reply.textContent !== chat.reply) reply.textContent = chat.reply;
  if (offered !== (offered = JSON.stringify(chat.answers))) {
    answers.replaceChildren(
      ...chat.answers.map((word, n) => button(`answer-${n + 1}`, word, "plain", () => tell(word))),
    );
  }
  // Done would stop the builder's hands half way.
  globalThis.document.querySelector("#done")?.toggleAttribute("disabled", chat.busy);
}
