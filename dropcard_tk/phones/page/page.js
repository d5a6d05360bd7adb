// Draws the link's state and each snapshot, and passes taps on. It decides nothing about the game.

import { Link, fetchWords, load } from "./link.js";
import { PICTURES, card, face, indexCard, labelled, make, stars } from "./pictures.js";
import { STATES } from "./states.js";

const BUZZ_MS = [90, 60, 90];
const ALERT_MS = 6000;
// The request that each kind of button sends, and the name of its field.
const ROUTES = {
  action: ["/api/act", "action"],
  press: ["/api/table", "press"],
  mark: ["/api/mark", "card"],
  character: ["/api/character", "character"],
};

const byId = (id) => document.getElementById(id);
const fill = (sentence, values) => sentence.replace(/\{(\w+)\}/g, (_, key) => values[key]);

// Saying the same again would make a screen reader repeat it.
function say(id, words = "") {
  if (byId(id).textContent !== words) byId(id).textContent = words;
}

// What has not changed stays, so that nothing flickers and a screen reader keeps its place.
function redraw(id, children) {
  const [parent, parts] = [byId(id), children.filter(Boolean)];
  parts.forEach((part, place) => {
    const old = parent.children[place];
    if (!old) parent.append(part);
    else if (!old.isEqualNode(part)) old.replaceWith(part);
  });
  while (parent.children.length > parts.length) parent.lastChild.remove();
}

// What it sends is in its dataset, so that two buttons that differ only in that are still redrawn.
function button(className, offer, ...children) {
  const element = make("button", className, ...children);
  const kind = ["action", "press", "mark", "character", "reaction", "name"].find((key) => key in offer);
  if (kind) element.dataset[kind] = offer[kind];
  element.disabled = offer.enabled === false;
  return element;
}

function onSubmit(id, handle) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    document.activeElement.blur(); // which puts the keyboard away
    handle();
  });
}

class Page {
  constructor(words) {
    this.link = new Link((alert) => this.show(alert));
    this.isSending = this.isFetchingWords = this.hasBuzzed = this.isResting = false;
    this.layout = "";
    this.useWords(words);
    byId("name").value = load("name");
    onSubmit("code-form", () => this.link.useCode(byId("code").value));
    onSubmit("join", () => this.submit(() => this.link.join(byId("name").value)));
    onSubmit("rename", () => this.submit(() => this.link.send("/api/rename", { name: byId("new-name").value })));
    byId("leave").addEventListener("click", () => this.submit(() => this.link.send("/api/leave", {})));
    byId("more").addEventListener("click", () => window.scrollBy(0, window.innerHeight / 2));
    document.addEventListener("click", (event) => this.tap(event.target.closest("button")?.dataset ?? {}));
    for (const event of ["scroll", "resize"]) window.addEventListener(event, () => this.showMore());
    byId("table").addEventListener("toggle", () => this.showMore());
    // Scanning a new code may only change the part after the #.
    window.addEventListener("hashchange", () => location.reload());
    this.link.follow();
  }

  useWords(words) {
    this.words = words;
    Object.assign(document.documentElement, { lang: words.lang, dir: words.dir });
    for (const element of document.querySelectorAll("[data-text]")) {
      element.textContent = words[element.dataset.text];
    }
    for (const element of document.querySelectorAll("[data-label]")) {
      element.setAttribute("aria-label", words[element.dataset.label]);
    }
  }

  async fetchNewWords() {
    if (this.isFetchingWords) return;
    this.isFetchingWords = true;
    this.useWords(await fetchWords());
    this.show();
    this.isFetchingWords = false;
  }

  tap(data) {
    const kind = Object.keys(ROUTES).find((key) => key in data);
    if (kind) this.submit(() => this.link.send(ROUTES[kind][0], { [ROUTES[kind][1]]: data[kind] }), true);
    else if (data.name) this.submit(() => this.link.join(data.name));
    else if (data.reaction) this.react(data.reaction);
  }

  async submit(send, isMove = false) {
    if (this.isSending) return;
    const rev = this.link.snapshot?.rev;
    this.isSending = true;
    document.body.setAttribute("aria-busy", "true");
    this.alert("");
    const answer = await send();
    this.isSending = false;
    document.body.removeAttribute("aria-busy");
    // A refused move needs no explaining if the table has changed meanwhile.
    if (isMove && rev !== this.link.snapshot.rev) return;
    if (answer?.status === 413) this.alert(this.words.too_long);
    else if ([409, 429].includes(answer?.status)) this.alert(answer.body.error);
  }

  // It is sent once and never waited for, so that it holds up no move.
  react(reaction) {
    const rest = (isResting) => {
      this.isResting = isResting;
      this.show();
    };
    rest(true);
    setTimeout(() => rest(false), 1000 * this.link.snapshot.seconds_between_reactions + 200);
    this.link.send("/api/react", { reaction }, 1);
  }

  alert(words) {
    say("alert", words);
    clearTimeout(this.alertTimer);
    this.alertTimer = setTimeout(() => say("alert"), ALERT_MS);
  }

  show(alert) {
    const { state, snapshot, door } = this.link;
    const { shows } = STATES[state];
    const content = { seat: snapshot, door }[shows];
    for (const id of ["spinner", "code-form", "door", "seat"]) byId(id).hidden = id !== shows;
    byId("welcome").hidden = shows === "seat";
    if (alert) this.alert(alert);
    if (content && content.lang !== this.words.lang) this.fetchNewWords();
    // The list of seats says itself that the table is locked.
    say("state", state === "locked" ? "" : this.words.states[state]);
    if (shows === "seat") this.showSeat(snapshot);
    else if (shows === "door") this.showDoor(door);
    const layout = `${shows} ${shows === "seat" ? byId("seat").className : ""}`;
    if (layout !== this.layout) window.scrollTo(0, 0);
    this.layout = layout;
    this.showMore();
  }

  showMore() {
    const below = document.documentElement.scrollHeight - window.innerHeight - window.scrollY;
    byId("more").hidden = below < 12;
  }

  showDoor(door) {
    byId("door").hidden = !door;
    if (!door) return;
    say("match", door.match);
    say("advice", door.words);
    byId("join").hidden = !door.may_type;
    redraw("seats", door.seats.map((seat) => {
      const words = make("span", "who", make("bdi", "", seat.name), seat.online !== null && make("small", "", seat.phone));
      return button("row", { name: seat.name, enabled: seat.free }, face(seat), words);
    }));
  }

  showSeat(game) {
    const mode = game.characters ? "lobby" : (game.grid ?? "table");
    const hadFocus = document.activeElement.tagName === "BUTTON";
    if (byId("seat").className !== mode || !this.layout.startsWith("seat")) {
      byId("seat").className = mode;
      byId("table").open = mode === "lobby";
      byId("new-name").value = game.players[game.seat].name;
    }
    document.body.className = `${game.felt} ${game.four_colours ? "four-colours" : ""}`;
    this.buzz(game);
    const last = game.turned?.[game.turned.length - 1];
    say("turned", last ? fill(this.words.turned_up, { card: last.label }) : "");
    say("reason", game.reason);
    say("words", game.words);
    redraw("rules", [make("b", "", game.rules), make("span", "", game.goal)]);
    redraw("notes", game.notes.map((note) => make("p", "", note)));
    redraw("picture", game.picture ? PICTURES[game.picture](game) : []);
    redraw("cards", game.characters?.map((choice) => this.character(game, choice)) ?? game.cards.map((offer) => this.tile(game, offer)));
    this.showPlayers(game);
    this.showButtons(game);
    if (hadFocus && document.activeElement === document.body) byId("words").focus({ preventScroll: true });
  }

  // It buzzes once a turn, on phones that can.
  buzz(game) {
    const mayAct = game.legal.length > 0;
    if (mayAct && !this.hasBuzzed) navigator.vibrate?.(BUZZ_MS);
    this.hasBuzzed = game.to_play === game.seat && (mayAct || this.hasBuzzed);
  }

  showPlayers(game) {
    const me = game.players[game.seat];
    const lit = (seat) => (seat === game.to_play ? "lit" : "");
    redraw("faces", game.order.map((seat) => make("span", lit(seat), face(game.players[seat]))));
    redraw("players", game.order.map((seat) => {
      const player = game.players[seat];
      return make("li", `row ${player.online ? "online" : ""}`, ...this.playerParts(game, player, player.phone));
    }));
    byId("me").className = `row ${lit(game.seat)}`;
    redraw("me", this.playerParts(game, me, game.status));
  }

  playerParts(game, player, note) {
    const [wins, needed] = [player.wins, game.wins_needed];
    const score = needed > 1 && stars(wins, needed, fill(this.words.wins, { wins, needed }));
    return [
      face(player),
      make("span", "who", make("bdi", "", player.name), make("small", "", score, note && make("span", "", note))),
      player.placing && make("span", "placing", player.placing),
      player.card && !player.found && labelled(indexCard(game, player.card.code), player.search),
    ];
  }

  showButtons(game) {
    const buttons = game.buttons.map((offer) => {
      const className = `${offer.main ? "gold" : "glass"} ${offer.action ? offer.icon : ""}`;
      if (!offer.count) return button(className, offer, make("bdi", "", offer.label));
      const number = make("b", "", String(offer.count.number));
      const word = make("bdi", "", offer.count.word);
      return labelled(button(className, offer, make("span", "count", number, word)), offer.label);
    });
    const same = game.same_card;
    if (same) buttons.push(button("glass", same, make("bdi", "", same.label), indexCard(game, same.code)));
    if (game.held && !buttons.length) buttons.push(button("held", { enabled: false }, make("bdi", "", game.held)));
    redraw("buttons", buttons.reverse());
    const me = { ...game.players[game.seat], found: false };
    byId("react").hidden = !game.reactions?.length || Boolean(game.grid);
    redraw("reactions", (game.reactions ?? []).map((reaction) =>
      labelled(button("glass", { reaction, enabled: !this.isResting }, face(me, reaction)), this.words[reaction]),
    ));
  }

  tile(game, offer) {
    if (offer.empty) return make("span", "empty", String(offer.number));
    const owner = game.players[offer.owner];
    const parts = offer.number
      ? [card(game, offer.code), !offer.code && make("span", "number", String(offer.number)), !offer.code && offer.shown && make("span", "shown")]
      : [indexCard(game, offer.code), owner && face(owner, "calm")];
    const element = labelled(button("", offer, ...parts), owner?.search ?? offer.label);
    if (offer.marked) element.setAttribute("aria-pressed", "true");
    return element;
  }

  character(game, { character, hat, label, free }) {
    const isMine = game.players[game.seat].character === character;
    const element = button("", { character, enabled: free }, face({ character, hat }, isMine ? "delighted" : "calm"));
    element.setAttribute("aria-pressed", isMine);
    return labelled(element, label);
  }
}

fetchWords().then((words) => new Page(words));
