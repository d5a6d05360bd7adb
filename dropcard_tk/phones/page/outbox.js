// Sends one tap at a time. On a slow link a guest may change their mind before the answer comes.

export class Outbox {
  constructor(link) {
    this.link = link;
    this.sending = null;
    this.waiting = null;
  }

  // A tap has a `key` that says what it means, a `send` and an `onAnswer`. One that `isWish` may be
  // followed by another. After any other, a second tap is the rest of a double tap, or is stale.
  add(tap) {
    if (!this.sending) {
      this.run(tap);
    } else if (this.sending.isWish) {
      this.waiting = tap.key === this.sending.key ? null : tap;
      this.link.isSuperseded = this.waiting?.kind === this.sending.kind;
    }
  }

  async run(first) {
    document.body.setAttribute("aria-busy", "true");
    for (this.sending = first; this.sending; ) {
      const answer = await this.sending.send();
      if (answer && !this.link.isSuperseded) this.sending.onAnswer(answer);
      this.sending = this.waiting;
      this.waiting = null;
      this.link.isSuperseded = false;
    }
    document.body.removeAttribute("aria-busy");
  }
}
