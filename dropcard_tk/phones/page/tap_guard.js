// The one guard on every tap: a control that has just appeared or moved under a finger takes none.

const SETTLE_MS = 500; // longer than a double tap, and than it takes to stop a finger on its way
const KEPT_MS = 5000; // for a finger that stays down

// A control keeps its key for as long as a tap on it means the same.
function keyOf(control) {
  if (control.tagName === "SUMMARY") return `players ${control.parentElement.open}`;
  return control.dataset.key ?? control.id;
}

const contains = (box, { x, y }) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

// Where each control is. The footer may lie over those that scroll.
function measure() {
  const controls = new Map();
  for (const control of document.querySelectorAll("button, summary")) {
    const box = control.getBoundingClientRect();
    if (box.width) controls.set(keyOf(control), { control, box, isInFooter: Boolean(control.closest("footer")) });
  }
  const covers = [...document.querySelectorAll("footer, #actions")].map((part) => part.getBoundingClientRect());
  return { controls, covers };
}

function describe({ controls, covers }) {
  return JSON.stringify([[...controls].map(([key, { box }]) => [key, box]), covers]);
}

function wasAt({ controls, covers }, key, point) {
  const place = controls.get(key);
  if (!place || !contains(place.box, point)) return false;
  return place.isInFooter || !covers.some((cover) => contains(cover, point));
}

export class TapGuard {
  constructor() {
    this.earlier = []; // each layout that has just ended, with the time at which it did
    this.fingerDownAt = 0;
    const noteFinger = () => (this.fingerDownAt = performance.now());
    document.addEventListener("pointerdown", noteFinger, true);
    document.addEventListener("click", (event) => this.check(event), true);
  }

  // Every change to the page goes through this. A new control fades in while it takes no tap.
  change(draw) {
    const before = measure();
    draw();
    const after = measure();
    if (describe(before) !== describe(after)) this.remember(before);
    for (const [key, { control }] of after.controls) {
      if (!before.controls.has(key)) control.animate([{ opacity: 0.4, offset: 0 }], SETTLE_MS);
    }
  }

  remember(layout) {
    const now = performance.now();
    this.earlier = this.earlier.filter(({ endedAt }) => endedAt > now - KEPT_MS);
    this.earlier.push({ ...layout, endedAt: now });
  }

  check(event) {
    const control = event.target.closest("button, summary");
    const isFromKeyboard = event.detail === 0;
    if (!control || isFromKeyboard) return;
    if (this.hasSettled(control, event)) {
      this.remember(measure()); // The tap itself may scroll the page, or unfold a part of it.
    } else {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  hasSettled(control, { clientX, clientY }) {
    // A browser also gives a control the taps that land just beside it.
    const box = control.getBoundingClientRect();
    const point = { x: clamp(clientX, box.left + 4, box.right - 4), y: clamp(clientY, box.top + 4, box.bottom - 4) };
    const recent = this.earlier.filter(({ endedAt }) => endedAt > this.fingerDownAt - SETTLE_MS);
    return recent.every((layout) => wasAt(layout, keyOf(control), point));
  }
}
