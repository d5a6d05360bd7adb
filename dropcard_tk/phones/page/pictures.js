// Faces, cards and coins.

import { labelled, make } from "./elements.js";

const SUITS = { S: "♠", H: "♥", D: "♦", C: "♣" };
const MOST_COINS = 3;

function image(source, className = "card") {
  return Object.assign(make("img", className), { src: source, alt: "", draggable: false });
}

export function face({ character, hat, mood, found }, shownMood = mood ?? "calm") {
  const [, build, paint] = character.split("-");
  const element = make("span", `face ${shownMood} ${build ? `robot paint-${paint}` : character}`);
  element.classList.toggle("found", Boolean(found));
  element.style.setProperty("--sheet", `url(/characters/${build ? `robot-${build}` : character}.png)`);
  if (hat) element.style.setProperty("--hat", `url(/hats/${hat}.png)`);
  return element;
}

export const icon = (name) => name && image(`/glyphs/${name}.png`, "icon");

// With no code, it is a card's back.
export function card(game, code) {
  if (!code) return image(`/backs/${game.back}.png`);
  return image(`/${game.four_colours && /[DC]$/.test(code) ? "four-colour" : "cards"}/${code}.png`);
}

// Just the rank and the suit, for a card that is too small for pips.
export function indexCard(game, code) {
  const suit = code.slice(-1);
  if (!SUITS[suit]) return make("span", "index joker", card(game, code));
  return make("span", `index suit-${suit}`, make("span", "", code.slice(0, -1)), make("span", "", `${SUITS[suit]}\ufe0e`));
}

export function coins(wins, needed, label) {
  const unwon = needed > MOST_COINS ? null : make("span", "unwon", "●".repeat(needed - wins));
  return labelled(make("span", "coins", unwon ? "●".repeat(wins) : `● ${wins}/${needed}`, unwon), label);
}

// What the middle of the page shows, by the name that the snapshot gives.
export const PICTURES = {
  spotlight(game) {
    const { owner, card: code } = game.spotlight;
    const [player, hasWon] = [game.players[owner], game.winner === owner];
    const isCrowned = hasWon && game.match_winner !== null && player.hat !== "crown";
    const hasHeadwear = player.hat || player.character.startsWith("robot-");
    const crown = isCrowned && image("/crown.png", hasHeadwear ? "crown floating" : "crown");
    const hero = make("div", "hero", face({ ...player, found: false }, hasWon ? "delighted" : "disappointed"), crown);
    return [make("div", `spotlight ${hasWon ? "won" : ""}`, card(game, code), hero)];
  },
  turn(game) {
    const player = game.players[game.to_play];
    return [
      make("div", "hero", player && face(player)),
      make("div", "trail", ...game.turned.map(({ code }) => card(game, code))),
    ];
  },
  deck: (game) => [make("div", "fan", card(game), card(game), card(game))],
};
