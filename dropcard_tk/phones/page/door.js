// Draws the list of names, for a phone that has the code but no seat.

import { button, byId, make, redraw, say } from "./elements.js";
import { face } from "./pictures.js";

function nameButton(player) {
  const status = player.online !== null && make("small", "", player.phone);
  const words = make("span", "who", make("bdi", "", player.name), status);
  return button(`name ${player.name}`, "row", { name: player.name, enabled: player.free }, face(player), words);
}

export function showDoor(door) {
  say("match", door.match);
  say("advice", door.words);
  byId("join").hidden = !door.may_type;
  redraw("seats", [...door.seats, ...door.people].map(nameButton));
}
