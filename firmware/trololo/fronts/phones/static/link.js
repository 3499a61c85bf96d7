/** The socket of a phone or a big screen: the door before it, and times by the box's clock. */

/** @import { Message } from "./types.js" */

import { Socket } from "/web/socket.js";

/** A touch usually reaches a page within this long of its stamp. */
const SLOW_TOUCH = 40;
/** The box refuses a stamp that is 250 ms older than the last ping answered. */
const OLDEST_TOUCH = 200;

/**
 * @typedef {object} Listener
 * @property {() => string} key The token or the code to knock with, fit for an address; none stays out.
 * @property {(status: number) => void} refused
 * @property {(state: "online" | "offline" | "blocked" | "crowded") => void} changed
 * @property {(message: Message) => void} heard
 */

export class Link extends Socket {
  /**
   * @param {"j" | "tv"} door
   * @param {Listener} page
   */
  constructor(door, page) {
    super({
      path: () => this.knock(),
      changed: (state) => page.changed(state === "offline" && this.crowded ? "crowded" : state),
      heard: (message) => (message.type === "probe" ? this.reportPast(message.time) : page.heard(message)),
    });
    this.door = door;
    this.page = page;
    this.admitted = "";
    this.crowded = false;
  }

  /** A refused socket does not say why, so the door is tried first. */
  async knock() {
    const [key, attempt] = [this.page.key(), this.attempt];
    this.crowded = false;
    if (!key) return null;
    const { ok, status } = await fetch(`/${this.door}/${key}`, { method: "HEAD", cache: "no-store" });
    if (attempt !== this.attempt) return null;
    this.crowded = status === 503;
    // 429 says that too many wrong codes have come from here, which says nothing of this one.
    if (this.crowded || (status === 429 && key === this.admitted)) throw new Error("try again");
    if (ok) this.admitted = key;
    else this.page.refused(status);
    return ok ? `/socket/${this.door}/${key}` : null;
  }

  /**
   * Tell the box when every slap up to this time has been sent.
   * @param {number} time By the box's clock.
   */
  reportPast(time) {
    const { wire } = this;
    const report = () => wire === this.wire && this.send({ type: "past", probe: time });
    // In a frame, so that word of a picture that came just before goes first.
    setTimeout(() => requestAnimationFrame(report), this.until(time + SLOW_TOUCH));
  }

  /**
   * Mobile Safari can give a touch an impossible time. The present then stands in for it.
   * @param {"slap" | "painted"} type
   * @param {number} at By this page's clock.
   */
  stamp(type, at) {
    if (this.ahead === null || this.answeredAt === null) return;
    const possible = this.answeredAt - OLDEST_TOUCH <= at && at <= performance.now();
    this.send({ type, at: (possible ? at : performance.now()) - this.ahead });
  }

  /** @param {number} time By the box's clock. */
  until(time) {
    return this.ahead === null ? 0 : Math.max(0, time + this.ahead - performance.now());
  }
}
