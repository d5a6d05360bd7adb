// Every state that a phone can be in. It is worked out from the present facts, so none outlives its cause.
// A state's sentence, which says what to do next, comes from text/phone_states.py.

// The part of the page that each state shows.
export const PARTS = {
  loading: "spinner",
  offline: "spinner",
  locked_out: "spinner",
  code: "code-form",
  wrong_code: "code-form",
  old_code: "code-form",
  stopped: "code-form",
  welcome: "door",
  locked: "door",
  no_seat: "door",
  freed: "door",
  freed_locked: "door",
  taken: "door",
  playing: "seat",
  paused: "seat",
  away: "seat",
};

export function stateOf({ trouble, token, snapshot, door, code, loss, name }) {
  if (trouble) return trouble;
  if (token && snapshot) return snapshot.state;
  if (door) return stateAtDoor(door, loss, name);
  return code || (token && !loss) ? "loading" : "code";
}

// A lost seat is spoken of only while the words about it hold.
function stateAtDoor(door, loss, name) {
  if (door.state === "locked") return loss === "freed" ? "freed_locked" : "locked";
  if (!["freed", "taken", "no_seat"].includes(loss)) return "welcome";
  const own = door.seats.find((seat) => seat.name === name);
  if (own && own.online !== null) return "taken";
  const mayJoin = door.may_type || own?.free;
  return loss !== "taken" && mayJoin ? loss : "welcome";
}
