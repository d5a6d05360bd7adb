// Making and changing the page's elements. Names and sentences only ever become text nodes.

export const byId = (id) => document.getElementById(id);
export const fill = (sentence, values) => sentence.replace(/\{(\w+)\}/g, (_, key) => values[key]);

export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

// Screen readers say the label in place of the contents.
export function labelled(element, label) {
  element.setAttribute("aria-label", label);
  if (element.tagName !== "BUTTON") element.setAttribute("role", "img");
  return element;
}

// `key` names it for the tap guard. What it sends is in its dataset too, so a change of that redraws it.
export function button(key, className, offer, ...children) {
  const element = make("button", className, ...children);
  const kind = ["action", "press", "mark", "character", "reaction", "name"].find((name) => name in offer);
  if (kind) element.dataset[kind] = offer[kind];
  element.dataset.key = key;
  element.disabled = offer.enabled === false;
  return element;
}

// Saying the same again would make a screen reader repeat it.
export function say(id, words = "") {
  if (byId(id).textContent !== words) byId(id).textContent = words;
}

// What has not changed stays, so that nothing flickers and a screen reader keeps its place.
export function redraw(id, children) {
  const parent = byId(id);
  const parts = children.filter(Boolean);
  parts.forEach((part, place) => {
    const old = parent.children[place];
    if (!old) parent.append(part);
    else if (!old.isEqualNode(part)) old.replaceWith(part);
  });
  while (parent.children.length > parts.length) parent.lastChild.remove();
}
