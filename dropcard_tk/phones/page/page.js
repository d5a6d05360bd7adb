// Draws each snapshot. Names and sentences only ever become text nodes.

import { Link, fetchWords, loadStored } from "./link.js";

const BUZZ_MS = [90, 60, 90];
const MOST_STARS = 3;
const CARDS_IN_VIEW = 3;
const SUITS = { S: "♠", H: "♥", D: "♦", C: "♣" };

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
function ariaHidden(element) {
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
  return ariaHidden(make("span", `card index suit-${suit}`, ...marks));
}

const PICTURES = {
  spotlight(game) {
    const winner = game.players[game.spotlight.owner];
    const crown = game.match_winner !== null && image("/crown.png", "", "crown");
    const hero = make("div", "hero", face(winner.character, winner.mood), crown);
    return make("div", "winner", hero, cardImage(game, winner.card.code));
  },
  turned: (game) => make("div", "trail", ...game.turned.slice(-CARDS_IN_VIEW).map(({ code }) => cardImage(game, code))),
  player: (game) => make("div", "", make("div", "hero", face(game.players[game.to_play].character, "hopeful"))),
  deck: (game) => make("div", "fan", cardBack(game), cardBack(game), cardBack(game)),
};

class Page {
  constructor(words) {
    this.words = words;
    this.link = new Link(this, words);
    this.isSending = false;
    this.hasBuzzed = false;
    Object.assign(document.documentElement, { lang: words.lang, dir: words.dir });
    for (const element of document.querySelectorAll("[data-text]")) {
      element.textContent = words[element.dataset.text];
    }
    for (const element of document.querySelectorAll("[data-label]")) {
      element.setAttribute("aria-label", words[element.dataset.label]);
    }
    byId("name").value = loadStored("name");
    byId("code").value = location.hash.slice(1);
    byId("code-label").hidden = Boolean(byId("code").value);
    byId("join").addEventListener("submit", (event) => {
      event.preventDefault();
      this.join();
    });
    // Scanning a new code may only change the part after the #.
    window.addEventListener("hashchange", () => location.reload());
    if (this.link.token) this.link.follow();
    else this.showJoinForm();
  }

  async join() {
    if (this.isSending) return;
    this.isSending = true;
    const code = byId("code").value.replace(/[#\s]/g, "");
    const [error, isCodeWrong] = await this.link.join(code, byId("name").value);
    this.isSending = false;
    if (isCodeWrong) byId("code-label").hidden = false;
    say("alert", error ?? "");
  }

  showJoinForm(why = "") {
    byId("welcome").hidden = false;
    byId("seat").hidden = true;
    say("alert", why);
  }

  // Someone who has just scanned a new game's code needs no news of the old one.
  showSeatLost(why) {
    this.showJoinForm(byId("code").value === loadStored("code") ? why : "");
  }

  showCutOff(why) {
    say("alert", why);
    byId("seat").classList.add("cut-off");
    byId("hand").inert = true;
  }

  show(game) {
    if (game.seat === null) {
      this.showJoinForm(this.words.no_seat);
      return;
    }
    const mayAct = game.legal.length > 0;
    if (mayAct && !this.hasBuzzed) this.buzz();
    this.hasBuzzed = game.to_play === game.seat && (mayAct || this.hasBuzzed);
    document.body.className = game.felt;
    document.body.classList.toggle("four-colours", game.four_colours);
    byId("welcome").hidden = true;
    byId("seat").hidden = false;
    byId("seat").classList.remove("cut-off");
    byId("hand").inert = false;
    say("alert", "");
    const card = game.turned?.at(-1)?.label;
    say("turned", card ? fill(this.words.turned_up, { card }) : "");
    say("words", game.words);
    say("reason", game.reason ?? "");
    say("rules", [game.rules, game.goal, game.hidden].filter(Boolean).join(" · "));
    this.showPlayers(game);
    this.redraw("picture", [ariaHidden(PICTURES[game.picture ?? "deck"](game))]);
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
      face(me.character, me.mood),
      make("div", "", make("bdi", "", me.name), make("p", "", this.stars(game, me), me.placing && make("span", "placing", me.placing), turn)),
      me.card && cardImage(game, me.card.code, me.search),
    ]);
    const seats = (game.order ?? [...game.players.keys()]).filter((seat) => seat !== game.seat);
    byId("others").classList.toggle("crowd", seats.length > 4);
    this.redraw("others", seats.map((seat) => this.otherPlayer(game, seat)));
  }

  otherPlayer(game, seat) {
    const player = game.players[seat];
    const card = player.placing ? make("span", "placing", player.placing) : player.card && indexCard(game, player.card.code);
    return make(
      "li",
      `${seat === game.to_play ? "lit" : ""} ${player.found ? "found" : ""}`,
      make("div", "", face(player.character, player.mood), card),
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
    const [kind, cards] = this.cardsFor(game);
    const buttons = game.buttons.map((offer) =>
      this.offerButton(`${offer.main ? "gold" : "glass"} ${offer.action ? offer.icon : ""}`, offer, make("bdi", "", offer.label)),
    );
    const hadFocus = byId("hand").contains(document.activeElement);
    byId("cards").className = kind;
    byId("seat").classList.toggle("has-cards", cards.length > 0);
    this.redraw("cards", cards);
    this.redraw("buttons", buttons.reverse());
    if (hadFocus && !byId("hand").contains(document.activeElement)) byId("words").focus();
  }

  cardsFor(game) {
    if (game.characters) return ["character", game.characters.map((choice) => this.characterButton(game, choice))];
    const cards = game.cards.map((offer) => {
      const owner = game.players[offer.owner];
      const card = offer.code ? cardImage(game, offer.code, owner?.search ?? offer.label) : cardBack(game, offer.label);
      const mark = offer.number ? ariaHidden(make("span", "number", String(offer.number))) : owner && face(owner.character);
      return this.offerButton("", offer, card, mark);
    });
    return game.cards[0]?.number ? ["pick", [make("p", "", this.words.row_order), ...cards]] : ["choose", cards];
  }

  offerButton(className, { action, press, enabled }, ...children) {
    const [path, fields] = action ? ["/api/act", { action }] : ["/api/table", { press }];
    return Object.assign(this.button(className, path, fields, ...children), { disabled: !enabled });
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
    if (this.isSending) return;
    const { rev } = this.link.snapshot;
    this.isSending = true;
    const error = await this.link.send(path, fields);
    this.isSending = false;
    // A refusal needs no explaining if the table has changed meanwhile.
    if (error && rev === this.link.snapshot.rev) say("alert", error);
  }
}

fetchWords().then((words) => new Page(words));
