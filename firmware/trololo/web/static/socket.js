/** A page's socket to the box. It answers the box's pings, and comes back by itself. */

const SILENCE = 3000;
const RETRY = 700;

/**
 * @typedef {object} Listener
 * @property {() => Promise<string | null>} path Where to connect. Null stays out; a rejection tries again.
 * @property {(state: "online" | "offline" | "blocked") => void} changed
 *   "blocked" is a socket that did not open, though `path` had found the box.
 * @property {(message: any) => void} heard
 */

export class Socket {
  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    /** @type {WebSocket | null} */
    this.wire = null;
    /** @type {number | null} How far this page's clock is ahead of the box's. */
    this.ahead = null;
    /** @type {number | null} When this socket last answered a ping. */
    this.answeredAt = null;
    this.timer = 0;
    this.attempt = 0;
  }

  /** Start afresh: after a sleep a socket may only look open, and the clock has stood still. */
  async connect() {
    this.close();
    const attempt = this.attempt;
    this.expectNews();
    const path = await this.listener.path().catch(() => undefined);
    if (attempt !== this.attempt) return;
    if (!path) return path === null ? this.close() : this.lost();
    this.wire = new WebSocket(`ws://${location.host}${path}`);
    this.wire.onopen = () => this.listener.changed("online");
    this.wire.onclose = () => this.lost();
    this.wire.onmessage = (event) => this.hear(JSON.parse(event.data));
  }

  close() {
    clearTimeout(this.timer);
    this.attempt += 1;
    if (this.wire) {
      this.wire.onopen = this.wire.onclose = this.wire.onmessage = null;
      this.wire.close();
    }
    this.wire = this.ahead = this.answeredAt = null;
  }

  /** @param {object} message */
  send(message) {
    if (this.wire && this.wire.readyState === WebSocket.OPEN) this.wire.send(JSON.stringify(message));
  }

  lost() {
    const state = this.wire && this.answeredAt === null ? "blocked" : "offline";
    this.close();
    this.listener.changed(state);
    this.timer = setTimeout(() => this.connect(), RETRY);
  }

  expectNews() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lost(), SILENCE);
  }

  /** @param {any} message */
  hear(message) {
    this.expectNews();
    if (message.type !== "ping") return this.listener.heard(message);
    this.answeredAt = performance.now();
    this.ahead = message.ahead;
    this.send({ type: "pong", n: message.n, at: this.answeredAt });
  }
}
