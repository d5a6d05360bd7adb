// Keeps what matters in view, and names whole, however large the text is.
import { byId } from "./elements.js";

const MARGIN_PX = 4;
const SMALLEST_SHARE = 0.45; // of a name's usual size. Beyond that it ends in an ellipsis.

// The buttons stay at the bottom, and a notice at the top.
function freeSpan() {
  const isFooterFixed = getComputedStyle(document.querySelector("footer")).position === "sticky";
  const cover = isFooterFixed ? document.querySelector("footer") : byId("actions");
  return { top: byId("alert").offsetHeight, bottom: window.innerHeight - cover.offsetHeight };
}

// It scrolls no further than it must. If the element is too tall, its start is shown.
export function bringIntoView(element) {
  const span = freeSpan();
  const box = element.getBoundingClientRect();
  const toShowEnd = Math.max(0, box.bottom + MARGIN_PX - span.bottom);
  const toShowStart = box.top - MARGIN_PX - span.top;
  if (toShowEnd || box.top < span.top) window.scrollBy(0, Math.min(toShowEnd, toShowStart));
}

// A word that is wider than its line would otherwise be broken, or cut off.
export function shrinkToFit(id, selector) {
  const parent = byId(id);
  parent.style.removeProperty("--fit");
  const tooWide = [...parent.querySelectorAll(selector)].filter((words) => words.scrollWidth > words.clientWidth);
  const shares = tooWide.map((words) => (0.98 * words.clientWidth) / words.scrollWidth);
  if (shares.length) parent.style.setProperty("--fit", Math.max(SMALLEST_SHARE, Math.min(...shares)));
}
