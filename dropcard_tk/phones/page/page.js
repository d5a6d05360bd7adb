// Draws each snapshot. Names and sentences only ever become text nodes.

import { Link } from "./link.js";

const SIDES = { up: "left", down: "right", "draw bottom": "right" };
const BUZZ_MS = [90, 60, 90];

const byId = (id) => document.getElementById(id);

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

function image(source, alt, className = "card") {
  return Object.assign(make("img", className), { src: source, alt });
}

function face(character, mood = "calm") {
  const [, build, paint] = character.split("-");
  const element = make("span", `face ${mood} ${build ? `robot paint-${paint}` : character}`);
  element.style.setProperty("--sheet", `url(/characters/${build ? `robot-${build}` : character}.png)`);
  return element;
}

function cardImage(game, code, label) {
  const folder = game.four_colours && /[DC]$/.test(code) ? "four-colour" : "cards";
  return image(`/${folder}/${code}.png`, label);
}

function stars(game, player) {
  if (!game.wins_needed) return null;
  const element = make("span", "stars", "★".repeat(player.wins));
  element.append(make("span", "unwon", "★".repeat(game.wins_needed - player.wins)));
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", `${player.wins} of ${game.wins_needed} wins`);
  return element;
}

function moodOf(game, seat) {
  if (game.winner === seat) return "delighted";
  if (game.players[seat].found || Number.isInteger(game.winner)) return "disappointed";
  return game.to_play === seat ? "hopeful" : "calm";
}

class Page {
  constructor() {
    this.link = new Link(this);
    this.isSending = false;
    this.wasMyTurn = false;
    this.choicesShown = "";
    byId("name").value = localStorage.getItem("name") ?? "";
    byId("join").addEventListener("submit", (event) => {
      event.preventDefault();
      localStorage.setItem("name", byId("name").value);
      this.link.join(byId("code").value.trim(), byId("name").value);
    });
    // Scanning a new code may only change the part after the #.
    window.addEventListener("hashchange", () => location.reload());
    if (this.link.token) this.link.follow();
    else this.showJoin();
  }

  showTrouble(words, isCutOff = false) {
    byId("trouble").textContent = words ?? "";
    byId("trouble").hidden = !words;
    byId("hand").inert = isCutOff;
  }

  showJoin(why) {
    byId("code").value = location.hash.slice(1);
    byId("code-label").hidden = Boolean(byId("code").value);
    byId("join").hidden = false;
    byId("seat").hidden = true;
    this.showTrouble(why);
  }

  show(game) {
    if (game.seat === null) {
      this.showJoin("You have no seat in this game yet.");
      return;
    }
    const isMyTurn = game.legal.length > 0;
    if (isMyTurn && !this.wasMyTurn) navigator.vibrate?.(BUZZ_MS);
    this.wasMyTurn = game.to_play === game.seat && (isMyTurn || this.wasMyTurn);
    document.body.className = `${game.felt} ${game.to_play === game.seat ? "my-turn" : ""}`;
    byId("join").hidden = true;
    byId("seat").hidden = false;
    this.showTrouble(null);
    this.showPlayers(game);
    this.showPicture(game);
    if (byId("words").textContent !== game.words) byId("words").textContent = game.words;
    this.showChoices(game);
  }

  showPlayers(game) {
    const me = game.players[game.seat];
    const card = me.card && cardImage(game, me.card.code, game.search);
    card?.classList.toggle("found", me.found);
    const label = make("div", "", make("strong", "", me.name), stars(game, me));
    byId("me").replaceChildren(face(me.character, moodOf(game, game.seat)), label, card ?? "");
    const others = (game.order ?? [...game.players.keys()]).filter((seat) => seat !== game.seat);
    byId("score").replaceChildren(
      ...others.map((seat) => {
        const player = game.players[seat];
        const parts = [face(player.character, moodOf(game, seat)), make("bdi", "", player.name)];
        return make("li", seat === game.to_play ? "lit" : "", ...parts, stars(game, player));
      }),
    );
  }

  showPicture(game) {
    const winner = game.players[game.winner];
    const turned = game.turned && cardImage(game, game.turned.code, `Turned up: ${game.turned.label}`);
    const toPlay = game.players[game.to_play];
    const parts = winner
      ? [face(winner.character, "delighted"), image("/crown.png", "", "crown")]
      : [turned ?? (toPlay ? face(toPlay.character, "hopeful") : "")];
    byId("picture").replaceChildren(...parts);
  }

  // They are redrawn only when they change, so that a screen reader keeps its place.
  showChoices(game) {
    const key = JSON.stringify([game.labels, game.shared, game.characters, game.players[game.seat]]);
    if (key === this.choicesShown) return;
    this.choicesShown = key;
    const cards = game.characters?.map((choice) => this.characterButton(game, choice)) ?? [];
    const buttons = Object.entries(game.shared).map(([press, label]) =>
      this.button("gold", label, "/api/table", () => ({ press })),
    );
    for (const action of game.legal) {
      const isCard = /^(choose|pick) /.test(action);
      const button = this.button(isCard ? "bare" : `gold ${SIDES[action] ?? "left"}`, null, "/api/act", () => ({ action }));
      button.append(...this.faceOfAction(game, action));
      (isCard ? cards : buttons).push(button);
    }
    if (game.legal.length && cards.length) {
      const any = () => ({ action: game.legal[Math.floor(Math.random() * game.legal.length)] });
      buttons.unshift(this.button(buttons.length ? "glass" : "gold", "Pick for me", "/api/act", any));
    }
    byId("cards").className = game.characters ? "characters" : "";
    byId("cards").replaceChildren(...cards);
    byId("buttons").replaceChildren(...buttons);
    byId("seat").classList.toggle("has-cards", cards.length > 0);
  }

  faceOfAction(game, action) {
    const [verb, what] = action.split(" ");
    const label = game.labels[action];
    if (verb === "choose") return [cardImage(game, what, label)];
    if (verb !== "pick") return [label];
    const number = make("span", "number", what);
    number.setAttribute("aria-hidden", "true");
    return [image(`/backs/${game.back}.png`, label), number];
  }

  characterButton(game, { character, label, free }) {
    const isMine = game.players[game.seat].character === character;
    const button = this.button("bare", null, "/api/character", () => ({ character }));
    button.append(face(character, isMine ? "delighted" : "calm"));
    button.setAttribute("aria-label", label);
    button.setAttribute("aria-pressed", isMine);
    button.disabled = !free;
    return button;
  }

  button(className, label, path, fields) {
    const button = make("button", className, label);
    button.addEventListener("click", async () => {
      if (this.isSending) return;
      this.isSending = true;
      this.showTrouble(await this.link.send(path, fields()));
      this.isSending = false;
    });
    return button;
  }
}

new Page();
