// The link to the big screen: finding a seat, following the game, and sending each tap once.

import { RETRY_MS, pause, randomId, request } from "./requests.js";
import { stateOf } from "./states.js";
import { load, store } from "./storage.js";

const POLL_TIMEOUT_MS = 14000;
const TRIES = 8;
const ADDRESS = /\d+\.\d+\.\d+\.\d+:\d+/;

export class Link {
  // `onChange` is called whenever one of these facts may have changed.
  constructor(onChange) {
    this.onChange = onChange;
    this.code = location.hash.slice(1) || load("code");
    this.trouble = ""; // the state that the last answer, or the lack of one, leaves the phone in
    this.loss = ""; // how it lost its last seat
    this.snapshot = null;
    this.door = null;
    this.followedRev = null;
    this.loop = null;
    this.isSuperseded = false; // whether a later tap is waiting, so that retrying is pointless
    // A phone that slept may be waiting on a dead connection. A hidden tab must not poll,
    // or it would keep releasing the poll of a newer tab with the same token.
    const again = () => (document.hidden ? this.sleep() : this.follow());
    document.addEventListener("visibilitychange", again);
    for (const event of ["online", "offline", "storage", "languagechange"]) window.addEventListener(event, again);
  }

  get state() {
    const { code, trouble, loss, snapshot, door } = this;
    return stateOf({ code, trouble, loss, snapshot, door, token: load("token"), name: load("name") });
  }

  // It takes the code alone, or the whole link.
  useCode(typed) {
    const code = typed.split("#").pop().replace(/\s/g, "");
    if (!code) return;
    const [address] = typed.match(ADDRESS) ?? [location.host];
    if (address !== location.host && typed.includes("#")) {
      location.assign(`http://${address}/#${code}`);
      return;
    }
    this.code = code;
    window.history.replaceState(null, "", `#${code}`);
    if (this.trouble === "wrong_code" || this.trouble === "old_code") this.trouble = "";
    this.onChange();
    this.follow();
  }

  // What it knew may be untrue by the time that it wakes.
  sleep() {
    this.loop?.abort();
    this.snapshot = null;
    this.door = null;
    this.onChange();
  }

  async follow() {
    this.loop?.abort();
    this.loop = new AbortController();
    this.followedRev = null;
    const cancel = this.loop.signal;
    let failures = 0;
    while (!cancel.aborted) {
      const asked = Date.now();
      const outcome = await this.ask(cancel);
      if (cancel.aborted) return;
      failures = outcome === "no answer" ? failures + 1 : 0;
      // One failure may only be a connection that had closed. A host that has stopped answers no more.
      if (failures > 1 && this.trouble !== "stopped") this.trouble = "offline";
      this.onChange();
      if (outcome !== "news" && failures !== 1) await pause(RETRY_MS - (Date.now() - asked));
    }
  }

  // Gives "news" if there is reason to ask again at once, and otherwise "no news" or "no answer".
  ask(cancel) {
    if (load("leaving")) return this.tellOfLeaving(cancel);
    return load("token") ? this.askForSnapshot(cancel) : this.askForSeats(cancel);
  }

  async askForSnapshot(cancel) {
    const token = load("token");
    const after = this.followedRev;
    const answer = await (after === null
      ? request("/api/state", { token, cancel })
      : request(`/api/state?after=${after}`, { token, cancel, timeout: POLL_TIMEOUT_MS }));
    if (cancel.aborted) return "no answer";
    this.followedRev = null;
    if (answer?.status === 401) {
      if (load("token") === token) store({ token: "" });
      this.snapshot = null;
      this.loss = answer.body.state;
      return "news";
    }
    if (answer?.status === 503) this.trouble = "stopped";
    if (answer?.status !== 200) return "no answer";
    const snapshot = answer.body;
    if (snapshot.state === "no_seat") {
      this.snapshot = null;
      this.loss = "no_seat";
      return this.askForSeats(cancel);
    }
    Object.assign(this, { snapshot, followedRev: snapshot.rev, door: null, trouble: "", loss: "" });
    store({ name: snapshot.players[snapshot.seat].name });
    // An answer that comes at once with no news may be from a race with another tab.
    return snapshot.rev === after ? "no news" : "news";
  }

  // Asking on with a wrong code is no guessing, since the game counts each code once.
  async askForSeats(cancel) {
    const { code } = this;
    if (!code) {
      this.trouble = "";
      return "no news";
    }
    const answer = await request("/api/seats", { body: { code }, cancel });
    if (!answer || cancel.aborted) return "no answer";
    const refused = code === load("code") ? "old_code" : "wrong_code";
    this.trouble = { 200: "", 429: "locked_out", 503: "stopped" }[answer.status] ?? refused;
    this.door = this.trouble ? null : answer.body;
    if (this.door) store({ code });
    return "no news";
  }

  // The phone leaves at once, and the game is told as soon as it can be reached.
  leave(isForGood) {
    store({ leaving: load("token"), "for good": isForGood ? "yes" : "", token: "" });
    Object.assign(this, { snapshot: null, loss: "" });
    this.onChange();
    this.follow();
  }

  async tellOfLeaving(cancel) {
    const body = { for_good: Boolean(load("for good")) };
    const answer = await request("/api/leave", { body, token: load("leaving"), cancel });
    if (!answer) return "no answer";
    if (answer.status === 429) return "no news";
    store({ leaving: "" });
    return "news";
  }

  // The id is stored until an answer comes, so a retry, a reload and another tab all seat one player.
  async join(name, options) {
    if (!load("join id")) store({ "join id": randomId() });
    const answer = await this.post("/api/join", { code: this.code, name, id: load("join id"), take_over: false, ...options });
    if (answer) store({ "join id": "" });
    if (answer?.status === 200) {
      store({ token: answer.body.token });
      Object.assign(this, { snapshot: null, door: null, loss: "" });
      this.follow();
    }
    return answer;
  }

  // Every try has the same id, so the game plays it once however many arrive.
  // A tap that has to wait its turn keeps the revision at which it was made.
  prepare(path, fields, tries = TRIES) {
    const body = { rev: this.snapshot.rev, id: randomId(), ...fields };
    return () => this.post(path, body, tries);
  }

  async post(path, body, tries = TRIES) {
    const token = load("token");
    for (let tried = 0; tried < tries; tried += 1) {
      const answer = await request(path, { body, token });
      if (answer || this.isSuperseded) return answer;
      if (!document.hidden) this.follow(); // the poll may be hanging on the same dead link
      await pause(RETRY_MS);
    }
    return null;
  }
}
