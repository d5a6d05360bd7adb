// The link to the big screen: finding a seat, following the game, and sending each tap once.

import { nextState } from "./states.js";

const POLL_TIMEOUT_MS = 14000;
const TIMEOUT_MS = 4000;
const RETRY_MS = 1000;
const TRIES = 8;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const randomId = () => [...crypto.getRandomValues(new Uint8Array(16))].map((n) => n.toString(16).padStart(2, "0")).join("");

// All tabs share what is stored. A browser may refuse to store, and then the seat lasts until a reload.
const inMemory = {};
export function load(key) {
  try {
    return localStorage.getItem(key) ?? inMemory[key] ?? "";
  } catch {
    return inMemory[key] ?? "";
  }
}

function store(values) {
  try {
    for (const [key, value] of Object.entries(values)) localStorage.setItem(key, value);
  } catch {
    Object.assign(inMemory, values);
  }
}

export async function fetchWords() {
  for (;;) {
    const answer = await request("/words.json");
    if (answer?.status === 200) return answer.body;
    await pause(RETRY_MS);
  }
}

// Returns null if no answer came.
async function request(path, { body, timeout = TIMEOUT_MS, cancel, token = load("token") } = {}) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, timeout);
  cancel?.addEventListener("abort", abort);
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body: body && JSON.stringify(body),
      signal: controller.signal,
    });
    const { status } = response;
    return { status, body: status === 413 ? {} : await response.json() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
    cancel?.removeEventListener("abort", abort);
  }
}

export class Link {
  // `onChange` is called whenever the state, the snapshot or the list of seats has changed.
  constructor(onChange) {
    this.onChange = onChange;
    this.state = "loading";
    this.code = location.hash.slice(1) || load("code");
    this.snapshot = null;
    this.door = null;
    this.loop = null;
    // A phone that slept may be waiting on a dead connection. A hidden tab must not poll,
    // or it would keep releasing the poll of a newer tab with the same token.
    const again = () => (document.hidden ? this.loop?.abort() : this.follow());
    document.addEventListener("visibilitychange", again);
    for (const event of ["online", "offline", "storage", "languagechange"]) window.addEventListener(event, again);
  }

  enter(state) {
    this.state = nextState(this.state, state);
    this.onChange();
  }

  useCode(typed) {
    this.code = typed.replace(/[#\s]/g, "");
    window.history.replaceState(null, "", `#${this.code}`);
    this.state = "loading";
    this.follow();
  }

  async follow() {
    this.loop?.abort();
    const cancel = (this.loop = new AbortController()).signal;
    let [after, failures] = [null, 0];
    while (!cancel.aborted) {
      const [token, asked] = [load("token"), Date.now()];
      if (!token && !this.code) return this.enter("code");
      const answer = await (token ? this.poll(token, after, cancel) : this.askForSeats(cancel));
      if (cancel.aborted) return;
      failures = answer ? 0 : failures + 1;
      const isNews = Boolean(token) && answer?.status === 200 && answer.body.rev !== after;
      after = token && answer?.status === 200 ? answer.body.rev : null;
      if (answer) this.receive(answer, token);
      else if (failures > 1) this.enter("offline"); // one failure may only be a connection that had closed
      // An answer that comes at once with no news may be from a race with another window.
      if (!isNews && failures !== 1 && answer?.status !== 401) await pause(RETRY_MS - (Date.now() - asked));
    }
  }

  poll(token, after, cancel) {
    if (after === null) return request("/api/state", { token, cancel });
    return request(`/api/state?after=${after}`, { token, cancel, timeout: POLL_TIMEOUT_MS });
  }

  askForSeats(cancel) {
    return request("/api/seats", { body: { code: this.code }, cancel });
  }

  receive({ status, body }, token) {
    if (status === 200 && token && body.state !== "no_seat") {
      this.snapshot = body;
      this.enter(body.state);
    } else if (status === 200 && token) {
      this.enter(body.state);
      this.askForSeats().then((answer) => answer?.status === 200 && load("token") && this.showDoor(answer.body));
    } else if (status === 200) {
      if (load("code") !== this.code) store({ code: this.code });
      this.showDoor(body);
      this.enter(body.state);
    } else if (status === 401) {
      if (load("token") === token) store({ token: "" });
      this.enter(body.state === "welcome" ? "loading" : body.state);
    } else if (status === 503) {
      this.enter("stopped");
    } else {
      // A code that used to work shows that the host has stopped and started again.
      const hasWorked = status === 403 && this.code === load("code");
      this.loop.abort(); // trying it again would count as guessing
      this.enter(hasWorked ? "stopped" : "wrong_code");
      this.onChange(status === 429 ? body.error : "");
    }
  }

  showDoor(door) {
    this.door = door;
    this.onChange();
  }

  // The id is stored until an answer comes, so a retry, a reload and another tab all seat one player.
  async join(name) {
    if (!load("join id")) store({ "join id": randomId() });
    const body = { code: this.code, name, id: load("join id") };
    let answer = await request("/api/join", { body });
    while (!answer) {
      await pause(RETRY_MS);
      answer = await request("/api/join", { body });
    }
    store({ "join id": "", ...(answer.status === 200 && { token: answer.body.token, name }) });
    this.follow();
    return answer;
  }

  // Every try has the same id, so the game plays it once however many arrive.
  async send(path, fields, tries = TRIES) {
    const body = { rev: this.snapshot.rev, id: randomId(), ...fields };
    for (let tried = 0; tried < tries; tried += 1) {
      const answer = await request(path, { body });
      if (answer) return answer;
      this.follow(); // the poll may be hanging on the same dead link
      await pause(RETRY_MS);
    }
    return null;
  }
}
