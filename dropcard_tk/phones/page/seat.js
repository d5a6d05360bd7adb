// Draws a snapshot, for a phone that has a seat. It decides nothing about the game.

import { button, byId, fill, labelled, make, redraw, say } from "./elements.js";
import { PICTURES, card, face, icon, indexCard, coins } from "./pictures.js";

// Each has a layout of its own.
export const modeOf = (game) => (game.characters ? "lobby" : (game.grid ?? "table"));

// Call when the mode has changed.
export function arrangeSeat(game) {
  const mode = modeOf(game);
  byId("seat").className = mode;
  byId("table").open = mode === "lobby";
  // A grid of cards leaves the reactions room only beside the faces.
  if (game.grid) byId("table").after(byId("react"));
  else byId("cards").after(byId("react"));
}

export function showSeat(game, words, mayReact) {
  const hadFocus = document.activeElement.tagName === "BUTTON";
  document.body.className = `${game.felt} ${game.four_colours ? "four-colours" : ""}`;
  const last = game.turned?.[game.turned.length - 1];
  say("turned", last ? fill(words.turned_up, { card: last.label }) : "");
  say("reason", game.reason);
  say("words", game.words);
  redraw("rules", [make("b", "", game.rules), make("span", "", game.goal)]);
  redraw("notes", game.notes.map((note) => make("p", "", note)));
  redraw("picture", game.picture ? PICTURES[game.picture](game) : []);
  const characters = game.characters?.map((choice) => characterTile(game, choice));
  const row = game.row?.map((tile) => rowTile(game, tile));
  redraw("cards", characters ?? row ?? game.cards.map((offer) => cardTile(game, offer)));
  byId("seat").toggleAttribute("data-unfolded", byId("table").open);
  byId("rename").hidden = !game.may_rename;
  byId("not-me").hidden = !game.characters || game.may_rename;
  showPlayers(game, words);
  showButtons(game);
  showReactions(game, words, mayReact);
  if (hadFocus && document.activeElement === document.body) byId("words").focus({ preventScroll: true });
}

function showPlayers(game, words) {
  const lit = (seat) => (seat === game.to_play ? "lit" : "");
  redraw("faces", game.order.map((seat) => make("span", lit(seat), face(game.players[seat]))));
  redraw("players", game.order.map((seat) => {
    const player = game.players[seat];
    return make("li", `row ${player.online ? "online" : ""}`, ...playerParts(game, player, player.phone, words));
  }));
  byId("me").className = `row ${lit(game.seat)}`;
  const notMe = game.may_disown && button("not me", "glass not-me", {}, words.not_me);
  redraw("me", [...playerParts(game, game.players[game.seat], game.status, words), notMe]);
}

function playerParts(game, player, note, words) {
  const { wins } = player;
  const needed = game.wins_needed;
  const score = needed > 1 && coins(wins, needed, fill(words.wins, { wins, needed }));
  return [
    face(player),
    make("span", "who", make("bdi", "", player.name), make("small", "", score, note && make("span", "", note))),
    player.placing && make("span", "placing", player.placing),
    player.card && !player.found && labelled(indexCard(game, player.card.code), player.search),
  ];
}

// The row lies sideways, so a number or a picture of that end stands in for Up, Down, Top and Bottom.
function wayOf(game, offer) {
  if (offer.count) return make("b", "count", String(offer.count.number));
  return make("span", "end", offer.card ? indexCard(game, offer.card) : card(game, null));
}

// A button's key is its label, so one that has been held takes a tap as soon as it has filled.
function showButtons(game) {
  const buttons = game.buttons.map((offer) => {
    const className = `${offer.main ? "gold" : "glass"} ${offer.action ? offer.icon : ""}`;
    const isDirection = offer.action && ["left", "right"].includes(offer.icon);
    if (isDirection) return labelled(button(offer.label, className, offer, wayOf(game, offer)), offer.label);
    const picture = offer.card ? indexCard(game, offer.card) : icon(offer.icon);
    return button(offer.label, className, offer, picture, make("bdi", "", offer.label));
  });
  if (game.held && !buttons.length) buttons.push(button(game.held, "held", { enabled: false }, make("bdi", "", game.held)));
  redraw("buttons", buttons.reverse());
}

function showReactions(game, words, mayReact) {
  const me = { ...game.players[game.seat], found: false };
  const reactions = game.reactions ?? [];
  byId("react").hidden = !reactions.length;
  redraw("reactions", reactions.map((reaction) =>
    labelled(button(reaction, "glass", { reaction, enabled: mayReact }, face(me, reaction)), words[reaction]),
  ));
}

// A face-up card shows its rank large, and a lost one its owner's face.
function openCard(game, { code, owner }) {
  if (!code) return [card(game)];
  return [indexCard(game, code), owner !== null && face(game.players[owner])];
}

function rowTile(game, tile) {
  const parts = tile.gap ? [face(game.players[game.seat])] : openCard(game, tile);
  const className = `tile ${tile.gap ? "gap" : "open"} ${tile.reached_by ? "reached" : ""}`;
  return labelled(make("span", className, ...parts), tile.label);
}

function cardTile(game, offer) {
  if (game.is_row_open) return labelled(button(offer.label, "open", offer, ...openCard(game, offer)), game.players[offer.owner]?.search ?? offer.label);
  if (offer.empty) return make("span", "empty", String(offer.number));
  const owner = game.players[offer.owner];
  const parts = offer.number
    ? [card(game, offer.code), !offer.code && make("span", "number", String(offer.number)), !offer.code && offer.shown && make("span", "shown")]
    : [indexCard(game, offer.code), owner && face(owner, "calm")];
  // Marking a card and choosing it are one wish, and clearing its mark is another.
  const key = offer.marked ? `marked ${offer.label}` : offer.label;
  const element = labelled(button(key, "", offer, ...parts), owner?.search ?? offer.label);
  if (offer.marked) element.setAttribute("aria-pressed", "true");
  return element;
}

function characterTile(game, { character, hat, label, free }) {
  const isMine = game.players[game.seat].character === character;
  const picture = face({ character, hat }, isMine ? "delighted" : "calm");
  const element = button(character, "", { character, enabled: free }, picture);
  element.setAttribute("aria-pressed", isMine);
  return labelled(element, label);
}
