// The link to the big screen: joining, following the game, and sending each press once.

const POLL_PATIENCE_MS = 14000;
const PRESS_PATIENCE_MS = 4000;
const RETRY_MS = 1000;
const TRIES = 8;
const OUT_OF_REACH =
  "The game is out of reach. This phone keeps trying. If the game was closed, scan its new code.";

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Link {
  // `page` hears of each snapshot, of trouble, and of a lost seat.
  constructor(page) {
    this.page = page;
    this.token = localStorage.getItem("token");
    this.snapshot = null;
    this.poll = null;
    // A phone that slept still believes in its old connection.
    const fetchAgain = () => this.token && !document.hidden && this.follow();
    document.addEventListener("visibilitychange", fetchAgain);
    window.addEventListener("online", fetchAgain);
  }

  async join(code, name) {
    const answer = await this.request("/api/join", { code, name }, PRESS_PATIENCE_MS);
    if (answer?.status !== 200) return this.page.showTrouble(answer?.body.error ?? OUT_OF_REACH);
    this.token = answer.body.token;
    localStorage.setItem("token", this.token);
    return this.follow();
  }

  async follow() {
    this.poll?.abort();
    const poll = (this.poll = new AbortController());
    let query = "";
    while (!poll.signal.aborted) {
      const answer = await this.request(`/api/state${query}`, null, POLL_PATIENCE_MS, poll.signal);
      if (poll.signal.aborted) return;
      if (answer?.status === 401) {
        this.token = null;
        localStorage.removeItem("token");
        this.page.showJoin(answer.body.error);
        return;
      }
      if (answer?.status === 200) {
        const isNews = !query || answer.body.rev !== this.snapshot.rev;
        this.snapshot = answer.body;
        query = `?after=${answer.body.rev}`;
        if (isNews) this.page.show(answer.body);
      } else {
        query = "";
        this.page.showTrouble(answer?.body.error ?? OUT_OF_REACH, true);
        await pause(RETRY_MS);
      }
    }
  }

  // Every try has the same id, so the game plays it once however many arrive.
  async send(path, fields) {
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const body = { rev: this.snapshot.rev, id, ...fields };
    for (let tries = 0; tries < TRIES; tries += 1) {
      const answer = await this.request(path, body, PRESS_PATIENCE_MS);
      if (answer) return answer.body.error;
      this.page.showTrouble(OUT_OF_REACH);
      await pause(RETRY_MS);
    }
    return OUT_OF_REACH;
  }

  // Null if no answer came.
  async request(path, body, patience, cancel) {
    const giveUp = new AbortController();
    const abort = () => giveUp.abort();
    const timer = setTimeout(abort, patience);
    cancel?.addEventListener("abort", abort);
    try {
      const response = await fetch(path, {
        method: body ? "POST" : "GET",
        headers: this.token ? { Authorization: `Bearer ${this.token}` } : {},
        body: body && JSON.stringify(body),
        signal: giveUp.signal,
      });
      if (response.status === 413) return { status: 413, body: { error: "That is too long." } };
      return { status: response.status, body: await response.json() };
    } catch {
      return null;
    } finally {
      clearTimeout(timer);
      cancel?.removeEventListener("abort", abort);
    }
  }
}
