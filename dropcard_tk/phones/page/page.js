// Draws each snapshot. Names and sentences only ever become text nodes.

import { Link, fetchWords, recall } from "./link.js";

const BUZZ_MS = [90, 60, 90];
// New buttons ignore taps for this long: the second half of a double tap is not meant for them.
const SETTLE_MS = 400;
const MOST_STARS = 3;
const CARDS_IN_VIEW = 3;
const SUITS = { S: "♠", H: "♥", D: "♦", C: "♣" };
const RANKS = ["A", 2, 3, 4, 5, 6, 7, 8, 9, 10];
const DECK = [...Object.keys(SUITS).flatMap((suit) => RANKS.map((rank) => rank + suit)), "JR", "JB"];

const byId = (id) => document.getElementById(id);
const fill = (sentence, values) => sentence.replace(/\{(\w+)\}/g, (_, key) => values[key]);

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

// For screen readers only, and for eyes only.
const spoken = (words) => make("span", "spoken", words);
function unspoken(element) {
  element.setAttribute("aria-hidden", "true");
  return element;
}

// Saying the same again would make a screen reader repeat it.
function say(id, words) {
  if (byId(id).textContent !== words) byId(id).textContent = words;
}

function image(source, alt = "", className = "card") {
  return Object.assign(make("img", className), { src: source, alt, draggable: false });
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

const cardBack = (game, label) => image(`/backs/${game.back}.png`, label);

// Just the rank over the suit, as on the big screen, for a card too small for pips.
function indexCard(game, code) {
  const suit = code.slice(-1);
  if (!SUITS[suit]) return cardImage(game, code);
  const marks = [code.slice(0, -1), `${SUITS[suit]}\ufe0e`].map((mark) => make("span", "", mark));
  return unspoken(make("span", `card index suit-${suit}`, ...marks));
}

function moodOf(game, seat) {
  if (game.winner === seat) return "delighted";
  if (game.players[seat].found || Number.isInteger(game.winner)) return "disappointed";
  return game.to_play === seat ? "hopeful" : "calm";
}

function pictureOf(game) {
  const winner = game.players[game.winner];
  if (winner) {
    const crown = game.match_winner === game.winner && image("/crown.png", "", "crown");
    const hero = make("div", "hero", face(winner.character, "delighted"), crown);
    return make("div", "winner", hero, cardImage(game, winner.card.code));
  }
  const isMyDraw = game.legal.some((action) => action.startsWith("draw"));
  if (game.turned?.length && !isMyDraw) {
    const cards = game.turned.slice(-CARDS_IN_VIEW).map(({ code }) => cardImage(game, code));
    return make("div", "trail", ...cards);
  }
  const toPlay = game.players[game.to_play];
  if (toPlay && !isMyDraw) return make("div", "", make("div", "hero", face(toPlay.character, "hopeful")));
  return make("div", "fan", cardBack(game), cardBack(game), cardBack(game));
}

class Page {
  constructor(words) {
    this.words = words;
    this.link = new Link(this, words);
    this.offer = "";
    this.isSending = false;
    this.settling = null;
    this.hasBuzzed = false;
    Object.assign(document.documentElement, { lang: words.lang, dir: words.dir });
    for (const element of document.querySelectorAll("[data-text]")) {
      element.textContent = words[element.dataset.text];
    }
    for (const element of document.querySelectorAll("[data-label]")) {
      element.setAttribute("aria-label", words[element.dataset.label]);
    }
    byId("name").value = recall("name");
    byId("code").value = location.hash.slice(1);
    byId("code-label").hidden = Boolean(byId("code").value);
    byId("join").addEventListener("submit", (event) => {
      event.preventDefault();
      this.join();
    });
    // Scanning a new code may only change the part after the #.
    window.addEventListener("hashchange", () => location.reload());
    if (this.link.token) this.link.follow();
    else this.showDoor();
  }

  async join() {
    if (this.isSending) return;
    this.isSending = true;
    const code = byId("code").value.replace(/[#\s]/g, "");
    const [whyNot, isCodeWrong] = await this.link.join(code, byId("name").value);
    this.isSending = false;
    if (isCodeWrong) byId("code-label").hidden = false;
    say("trouble", whyNot ?? "");
  }

  showDoor(why = "") {
    byId("door").hidden = false;
    byId("seat").hidden = true;
    say("trouble", why);
  }

  // Someone who has just scanned a new game's code needs no news of the old one.
  showSeatLost(why) {
    this.showDoor(byId("code").value === recall("code") ? why : "");
  }

  showCutOff(why) {
    say("trouble", why);
    byId("seat").classList.add("cut-off");
    byId("hand").inert = true;
  }

  show(game) {
    if (game.seat === null) {
      this.showDoor(this.words.no_seat);
      return;
    }
    const mayAct = game.legal.length > 0;
    if (mayAct && !this.hasBuzzed) this.buzz();
    this.hasBuzzed = game.to_play === game.seat && (mayAct || this.hasBuzzed);
    document.body.className = game.felt;
    document.body.classList.toggle("four-colours", game.four_colours);
    byId("door").hidden = true;
    byId("seat").hidden = false;
    byId("seat").classList.remove("cut-off");
    byId("hand").inert = false;
    say("trouble", "");
    const card = game.turned?.at(-1)?.label;
    say("turned", card ? fill(this.words.turned_up, { card }) : "");
    say("words", game.words);
    this.showPlayers(game);
    this.redraw("picture", [unspoken(pictureOf(game))]);
    this.showChoices(game);
  }

  // Browsers refuse, with an error, until the page has been touched.
  buzz() {
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(BUZZ_MS);
  }

  // What has not changed stays, so that nothing flickers and a screen reader keeps its place.
  redraw(id, children) {
    const [parent, parts] = [byId(id), children.filter(Boolean)];
    parts.forEach((part, place) => {
      const old = parent.children[place];
      if (!old) parent.append(part);
      else if (!old.isEqualNode(part)) old.replaceWith(part);
    });
    while (parent.children.length > parts.length) parent.lastChild.remove();
  }

  showPlayers(game) {
    const [me, isMyTurn] = [game.players[game.seat], game.to_play === game.seat];
    const turn = isMyTurn && make("span", "turn", this.words.your_turn);
    byId("me").className = `${isMyTurn ? "lit" : ""} ${me.found ? "found" : ""}`;
    this.redraw("me", [
      face(me.character, moodOf(game, game.seat)),
      make("div", "", make("bdi", "", me.name), make("p", "", this.stars(game, me), turn)),
      me.card && cardImage(game, me.card.code, me.search),
    ]);
    const seats = (game.order ?? [...game.players.keys()]).filter((seat) => seat !== game.seat);
    byId("others").classList.toggle("crowd", seats.length > 4);
    this.redraw("others", seats.map((seat) => this.otherPlayer(game, seat)));
  }

  otherPlayer(game, seat) {
    const player = game.players[seat];
    const card = player.card && indexCard(game, player.card.code);
    return make(
      "li",
      `${seat === game.to_play ? "lit" : ""} ${player.found ? "found" : ""}`,
      make("div", "", face(player.character, moodOf(game, seat)), card),
      make("bdi", "", player.name),
      this.stars(game, player),
      card && spoken(player.search),
    );
  }

  stars({ wins_needed: needed }, { wins }) {
    if (!needed) return null;
    const element =
      needed > MOST_STARS
        ? make("span", "stars", `★ ${wins}/${needed}`)
        : make("span", "stars", "★".repeat(wins), make("span", "unwon", "★".repeat(needed - wins)));
    element.setAttribute("role", "img");
    element.setAttribute("aria-label", fill(this.words.wins, { wins, needed }));
    return element;
  }

  showChoices(game) {
    const verb = game.characters ? "character" : game.legal[0]?.split(" ")[0];
    const cards = this.cardsFor(game, verb);
    const buttons = Object.entries(game.shared).map(([press, label]) =>
      this.button("gold", "/api/table", { press }, label),
    );
    if (!cards.length) {
      buttons.push(...game.legal.map((action) => this.moveButton(game, action)));
    } else if (game.legal.length) {
      const any = make("button", buttons.length ? "glass" : "gold", this.words.pick_for_me);
      any.addEventListener("click", () => {
        const { legal } = this.link.snapshot;
        this.press("/api/act", { action: legal[Math.floor(Math.random() * legal.length)] });
      });
      buttons.unshift(any);
    }
    const hadFocus = byId("hand").contains(document.activeElement);
    byId("cards").className = cards.length ? verb : "";
    byId("seat").classList.toggle("has-cards", cards.length > 0);
    this.redraw("cards", cards);
    this.redraw("buttons", buttons);
    if (hadFocus && !byId("hand").contains(document.activeElement)) byId("words").focus();
    const offer = JSON.stringify([game.legal, game.shared]);
    if (offer !== this.offer) this.settle();
    this.offer = offer;
  }

  cardsFor(game, verb) {
    if (verb === "character") return game.characters.map((choice) => this.characterButton(game, choice));
    if (verb === "choose") return DECK.map((code) => this.lostCardButton(game, code));
    if (verb !== "pick") return [];
    const backs = game.legal.map((action) => {
      const number = unspoken(make("span", "number", action.split(" ")[1]));
      return this.button("", "/api/act", { action }, cardBack(game, game.labels[action]), number);
    });
    return [make("p", "", this.words.row_order), ...backs];
  }

  moveButton(game, action) {
    const isTop = action === "up" || (action === "draw" && game.legal.length > 1);
    const side = action === "down" || action === "draw bottom" ? "right" : isTop ? "left" : "";
    return this.button(`gold ${side}`, "/api/act", { action }, make("bdi", "", game.labels[action]));
  }

  // A card that is taken keeps its place, so that each suit keeps its rows.
  lostCardButton(game, code) {
    const action = `choose ${code}`;
    const owner = game.players.find((player) => player.card?.code === code);
    const card = cardImage(game, code, owner ? owner.search : game.labels[action]);
    const button = this.button("", "/api/act", { action }, card, owner && face(owner.character));
    button.disabled = !game.legal.includes(action);
    return button;
  }

  characterButton(game, { character, label, free }) {
    const isMine = game.players[game.seat].character === character;
    const portrait = face(character, isMine ? "delighted" : "calm");
    const button = this.button("", "/api/character", { character }, portrait);
    button.setAttribute("aria-label", label);
    button.setAttribute("aria-pressed", isMine);
    button.disabled = !free;
    return button;
  }

  button(className, path, fields, ...children) {
    const button = make("button", className, ...children);
    Object.assign(button.dataset, fields); // so that buttons that look alike but differ are redrawn
    button.addEventListener("click", () => this.press(path, fields));
    return button;
  }

  async press(path, fields) {
    if (this.isSending || this.settling) return;
    const offer = this.offer;
    this.isSending = true;
    byId("hand").setAttribute("aria-busy", true);
    const whyNot = await this.link.send(path, fields);
    this.isSending = false;
    this.settle(fields.character ? 0 : SETTLE_MS);
    // It is no trouble if someone else pressed Next round first.
    if (whyNot && offer === this.offer) say("trouble", whyNot);
  }

  settle(ms = SETTLE_MS) {
    clearTimeout(this.settling);
    byId("hand").setAttribute("aria-busy", true);
    this.settling = setTimeout(() => {
      this.settling = null;
      byId("hand").setAttribute("aria-busy", this.isSending);
    }, ms);
  }
}

fetchWords().then((words) => new Page(words));
