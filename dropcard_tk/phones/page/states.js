// Every state that a phone can be in. Each answer from the host, or the lack of one, names the next.
//
// shows:    which part of the page is on show
// outlasts: the states that would hide the real news, and so cannot follow this one
// A state's sentence, which says what to do next, comes from text/phone_states.py.

export const STATES = {
  loading: { shows: "spinner" },
  code: { shows: "code-form" },
  wrong_code: { shows: "code-form" },
  welcome: { shows: "door" },
  locked: { shows: "door" },
  no_seat: { shows: "door", outlasts: ["welcome", "locked"] },
  freed: { shows: "door", outlasts: ["welcome", "locked"] },
  taken: { shows: "door", outlasts: ["welcome", "locked"] },
  playing: { shows: "seat" },
  paused: { shows: "seat" },
  away: { shows: "seat" },
  offline: { shows: "spinner" },
  stopped: { shows: "code-form", outlasts: ["offline", "code"] },
};

export const nextState = (state, named) => (STATES[state].outlasts?.includes(named) ? state : named);
