// The link to the big screen: joining, following the game, and sending each press once.

const POLL_TIMEOUT_MS = 14000;
const TIMEOUT_MS = 4000;
const RETRY_MS = 1000;
const TRIES = 8;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// A browser may be set to keep nothing. The seat then lasts until a reload.
export function loadStored(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

function store(values) {
  try {
    for (const [key, value] of Object.entries(values)) localStorage.setItem(key, value);
  } catch {
    // As above.
  }
}

export async function fetchWords() {
  for (;;) {
    const answer = await request("/words.json");
    if (answer?.status === 200) return answer.body;
    await pause(RETRY_MS);
  }
}

// Null if no answer came.
async function request(path, { token, body, timeout = TIMEOUT_MS, cancel } = {}) {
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
  // `page` hears of each snapshot, of a cut link, and of a lost seat.
  constructor(page, words) {
    this.page = page;
    this.words = words;
    this.token = loadStored("token");
    this.snapshot = null;
    this.poll = null;
    // A phone that slept may be waiting on a dead connection. A hidden tab must not poll,
    // or it would keep releasing the poll of a newer tab with the same token.
    const fetchAgain = () => (this.token && !document.hidden ? this.follow() : this.poll?.abort());
    document.addEventListener("visibilitychange", fetchAgain);
    window.addEventListener("online", fetchAgain);
    window.addEventListener("offline", fetchAgain);
  }

  // Returns why not, and whether the code is to blame.
  async join(code, name) {
    const answer = await request("/api/join", { token: this.token, body: { code, name } });
    if (answer?.status !== 200) return [this.errorOf(answer), answer?.status === 403];
    this.token = answer.body.token;
    store({ token: this.token, code, name });
    this.follow();
    return [null, false];
  }

  async follow() {
    this.poll?.abort();
    const cancel = (this.poll = new AbortController()).signal;
    let query = "";
    while (!cancel.aborted) {
      const [asked, timeout] = [Date.now(), query ? POLL_TIMEOUT_MS : TIMEOUT_MS];
      const answer = await request(`/api/state${query}`, { token: this.token, timeout, cancel });
      if (cancel.aborted) return;
      if (answer?.status === 401) {
        if (loadStored("token") === this.token) store({ token: "" });
        this.token = "";
        this.page.showSeatLost(answer.body.error);
        return;
      }
      if (answer?.status !== 200) {
        query = "";
        this.page.showCutOff(this.errorOf(answer));
        await pause(RETRY_MS);
      } else if (!query || answer.body.rev !== this.snapshot.rev) {
        this.snapshot = answer.body;
        query = `?after=${answer.body.rev}`;
        this.page.show(answer.body);
      } else if (Date.now() - asked < RETRY_MS) {
        await pause(RETRY_MS); // another window has this token, and the two must not race
      }
    }
  }

  // Returns why not. Every try has the same id, so the game plays it once however many arrive.
  async send(path, fields) {
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const body = { rev: this.snapshot.rev, id, ...fields };
    for (let tries = 0; tries < TRIES; tries += 1) {
      const answer = await request(path, { token: this.token, body });
      // The poll may be hanging on the link that was cut.
      if (answer && tries && this.token) this.follow();
      if (answer) return answer.status === 200 ? null : this.errorOf(answer);
      this.page.showCutOff(this.words.out_of_reach);
      await pause(RETRY_MS);
    }
    if (this.token) this.follow();
    return null;
  }

  errorOf(answer) {
    if (answer?.status === 413) return this.words.too_long;
    return answer?.body.error ?? this.words.out_of_reach;
  }
}
