// Shows the part of the page that the link's state calls for, and passes taps on.

import { showDoor } from "./door.js";
import { byId, fill, make, redraw, say } from "./elements.js";
import { bringIntoView, shrinkToFit } from "./in_view.js";
import { Link } from "./link.js";
import { Outbox } from "./outbox.js";
import { face } from "./pictures.js";
import { fetchWords } from "./requests.js";
import { arrangeSeat, modeOf, showSeat } from "./seat.js";
import { PARTS } from "./states.js";
import { load, store } from "./storage.js";
import { TapGuard } from "./tap_guard.js";

const BUZZ_MS = [90, 60, 90];
const NOTICE_MS = 8000;
const WISHES = ["mark", "character"];
const NEARLY_THE_END_PX = 12;
// The request that each kind of button sends, and the name of its field.
const ROUTES = {
  action: ["/api/act", "action"],
  press: ["/api/table", "press"],
  mark: ["/api/mark", "card"],
  character: ["/api/character", "character"],
};

function onSubmit(id, handle) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    document.activeElement.blur(); // which puts the keyboard away
    handle();
  });
}

const onClick = (id, handle) => byId(id).addEventListener("click", handle);

class Page {
  constructor(words) {
    this.link = new Link(() => this.show());
    this.guard = new TapGuard();
    this.outbox = new Outbox(this.link);
    this.notice = ""; // why a wish came to nothing
    this.noticeTimer = null;
    this.news = ""; // the words that were last brought into view
    this.isFetchingWords = false;
    this.hasBuzzed = false;
    this.mayReact = true;
    this.layout = "";
    this.offeredName = ""; // what the name boxes were last filled with
    this.refusal = null; // why a name was refused, and the situation in which it was
    this.sleeper = ""; // the name of an offline phone, about which it asks "Is this you?"
    this.known = null; // or the person whose name was typed, about whom it asks the same
    this.advice = ""; // what to say if the answer is No
    this.asksToLeave = false;
    this.useWords(words);
    this.listen();
    this.show();
    this.link.follow();
  }

  listen() {
    onSubmit("code-form", () => this.link.useCode(byId("code").value));
    onSubmit("join", () => this.join(byId("name").value, { is_new: true }));
    onSubmit("rename", () => this.rename(byId("new-name").value));
    for (const id of ["leave", "leave-offline"]) onClick(id, () => this.update({ asksToLeave: true }));
    onClick("stay", () => this.update({ asksToLeave: false }));
    onClick("go", () => this.link.leave(true));
    onClick("not-me", () => this.disown());
    onClick("is-me", () => this.join(this.askedAbout.name, { take_over: Boolean(this.sleeper) }));
    onClick("is-not-me", () => this.declineSeat());
    onClick("more", () => window.scrollBy(0, byId("more").getBoundingClientRect().top * 0.7));
    document.addEventListener("click", (event) => this.tap(event.target.closest("button")?.dataset ?? {}));
    document.addEventListener("input", () => this.update({ refusal: null }));
    window.addEventListener("scroll", () => this.showMore());
    window.addEventListener("resize", () => this.show());
    byId("table").addEventListener("toggle", () => this.show());
    // Scanning a new code may only change the part after the #.
    window.addEventListener("hashchange", () => location.reload());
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
    for (const element of document.querySelectorAll("[data-placeholder]")) {
      element.placeholder = words[element.dataset.placeholder];
    }
  }

  async fetchNewWords() {
    if (this.isFetchingWords) return;
    this.isFetchingWords = true;
    const words = await fetchWords();
    this.guard.change(() => this.useWords(words));
    this.show();
    this.isFetchingWords = false;
  }

  tap(data) {
    const kind = Object.keys(ROUTES).find((key) => key in data);
    if (kind) this.play(kind, data[kind]);
    else if (data.name) this.join(data.name, {});
    else if (data.reaction) this.react(data.reaction);
    else if (data.key === "not me") this.disown();
  }

  // A refused move needs no explaining, since the next snapshot shows how things stand.
  // A wish that has come to nothing does, and the game says which those are.
  play(kind, value) {
    const [path, field] = ROUTES[kind];
    const send = this.link.prepare(path, { [field]: value });
    const onAnswer = ({ body }) => this.tell(body.tell ? body.error : "");
    this.outbox.add({ kind, key: `${kind} ${value}`, isWish: WISHES.includes(kind), send, onAnswer });
  }

  tell(notice) {
    clearTimeout(this.noticeTimer);
    if (notice) this.noticeTimer = setTimeout(() => this.tell(""), NOTICE_MS);
    if (notice !== this.notice) this.update({ notice });
  }

  join(name, options) {
    this.sendName(`${name} ${JSON.stringify(options)}`, () => this.link.join(name, options));
  }

  rename(name) {
    this.sendName(name, this.link.prepare("/api/rename", { name, is_new: true }));
  }

  sendName(key, send) {
    this.outbox.add({ kind: "name", key, isWish: true, send, onAnswer: (answer) => this.hearOfName(answer) });
  }

  hearOfName({ status, body }) {
    const sleeper = this.link.door ? (body.asleep ?? "") : "";
    const known = body.known ?? null;
    const words = { 409: body.error, 413: this.words.too_long, 429: body.error }[status];
    const isRefused = words && !sleeper && !known;
    this.advice = words;
    this.update({ sleeper, known, notice: "", refusal: isRefused ? { words, situation: this.situation } : null });
  }

  disown() {
    store({ name: "" });
    this.link.leave(false);
  }

  // The refusal that came with the question asks for another name, if one may be typed.
  declineSeat() {
    const { door, snapshot } = this.link;
    const mayType = door?.may_type || snapshot?.may_rename;
    const refusal = mayType && this.advice ? { words: this.advice, situation: this.situation } : null;
    this.update({ sleeper: "", known: null, refusal });
    if (mayType) byId(door ? "name" : "new-name").focus();
  }

  // It is sent once and never waited for, so that it holds up no move.
  react(reaction) {
    this.update({ mayReact: false });
    setTimeout(() => this.update({ mayReact: true }), 1000 * this.link.snapshot.seconds_between_reactions + 200);
    this.link.prepare("/api/react", { reaction }, 1)();
  }

  // All that could be the cause of a refusal. Once this changes, the refusal may be untrue.
  get situation() {
    const { state, door, snapshot } = this.link;
    const players = door?.seats ?? snapshot?.players ?? [];
    const names = players.map(({ name, online }) => [name, online]);
    return JSON.stringify([state, door?.may_type, snapshot?.may_rename, names]);
  }

  update(changes) {
    Object.assign(this, changes);
    this.show();
  }

  show() {
    this.guard.change(() => {
      this.dropWhatHasPassed();
      this.draw();
      this.showMore();
      this.showNews();
    });
  }

  dropWhatHasPassed() {
    if (this.refusal?.situation !== this.situation) this.refusal = null;
    const awake = this.link.door?.seats.find((seat) => seat.name === this.sleeper && seat.online);
    if (awake) this.refusal = { words: fill(this.words.is_back, awake), situation: this.situation };
    if (!this.sleepersSeat || this.link.trouble) this.sleeper = "";
    if (!this.link.snapshot) this.notice = "";
    if (!this.mayBeKnown) this.known = null;
    if (!load("token")) this.asksToLeave = false;
  }

  get askedAbout() {
    return this.sleeper ? this.sleepersSeat : this.known;
  }

  // The question stays while others come and go, for as long as a name may still be given.
  get mayBeKnown() {
    const { door, snapshot, trouble } = this.link;
    return !trouble && (door?.state === "welcome" || snapshot?.may_rename);
  }

  get sleepersSeat() {
    return this.link.door?.seats.find((seat) => seat.name === this.sleeper && seat.free);
  }

  draw() {
    const { state, snapshot, door } = this.link;
    let part = PARTS[state];
    if (this.askedAbout) part = "is-it-you";
    if (this.asksToLeave) part = "leaving";
    for (const id of ["spinner", "code-form", "door", "is-it-you", "leaving", "seat"]) byId(id).hidden = id !== part;
    byId("welcome").hidden = part === "seat";
    byId("leave-offline").hidden = !(state === "offline" && part === "spinner" && load("token"));
    // The list of seats says itself that the table is locked.
    say("state", state === "locked" || part !== PARTS[state] ? "" : this.words.states[state]);
    say("alert", this.askedAbout ? "" : (this.refusal?.words ?? this.notice));
    this.offerName();
    const content = { seat: snapshot, door }[part];
    if (content && content.lang !== this.words.lang) this.fetchNewWords();
    const layout = part === "seat" ? modeOf(snapshot) : part;
    if (layout !== this.layout && part === "seat") arrangeSeat(snapshot);
    if (layout !== this.layout) window.scrollTo(0, 0);
    this.layout = layout;
    if (part === "seat") showSeat(snapshot, this.words, this.mayReact);
    if (part === "door") showDoor(door);
    if (part === "is-it-you") this.showQuestion(this.askedAbout);
    if (snapshot) this.buzz(snapshot);
    for (const id of ["seats", "players", "me"]) shrinkToFit(id, ".who bdi");
    shrinkToFit("sleeper", "bdi");
    shrinkToFit("news", "#words, #reason, #notes p");
  }

  // A guest who is looking through the cards is left there until their own turn comes.
  showNews() {
    const game = byId("seat").hidden ? null : this.link.snapshot;
    const isBrowsing = game?.grid === "choose";
    const words = isBrowsing ? [game.to_play === game.seat] : [game?.words, game?.notes, byId("state").textContent];
    const news = JSON.stringify([this.layout, words]);
    if (news === this.news) return;
    this.news = news;
    if (!game) {
      window.scrollTo(0, 0);
      if (byId("state").textContent) bringIntoView(byId("state"));
      return;
    }
    bringIntoView(byId("sentences"));
    if (game.grid) bringIntoView(byId("cards").firstElementChild);
  }

  // What is being typed stays, until the phone's own name changes.
  offerName() {
    const name = load("name");
    if (name === this.offeredName) return;
    this.offeredName = name;
    byId("name").value = name;
    byId("new-name").value = name;
  }

  showQuestion(seat) {
    byId("sleeping").hidden = !this.sleeper;
    redraw("sleeper", [make("div", "hero", face(seat)), make("bdi", "", seat.name)]);
  }

  // It stays at the end of the page, since a button that vanished would move the others.
  showMore() {
    const more = byId("more");
    const overflow = document.documentElement.scrollHeight - window.innerHeight;
    more.hidden = overflow - more.offsetHeight < NEARLY_THE_END_PX;
    byId("actions").classList.toggle("covers", !more.hidden);
    const below = document.documentElement.scrollHeight - window.innerHeight - window.scrollY;
    more.disabled = below < NEARLY_THE_END_PX;
  }

  // It buzzes once a turn, on phones that can.
  buzz(game) {
    const mayAct = game.legal.length > 0;
    if (mayAct && !this.hasBuzzed) navigator.vibrate?.(BUZZ_MS);
    this.hasBuzzed = game.to_play === game.seat && (mayAct || this.hasBuzzed);
  }
}

fetchWords().then((words) => new Page(words));
