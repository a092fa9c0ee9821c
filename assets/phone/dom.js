// Helpers that make elements. Strings become text nodes, so a name can never be markup.

const { document } = globalThis;

export function make(tag, classes = "", ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  element.append(...children.filter(Boolean));
  return element;
}

// The id names a button in every language.
export function button(id, label, classes, act) {
  return Object.assign(make("button", classes, label), { id, onclick: act });
}

export function picture(src, classes = "") {
  return Object.assign(make("img", classes), { src, alt: "" });
}

export function press(element, pressed) {
  element.setAttribute("aria-pressed", pressed);
  return element;
}
