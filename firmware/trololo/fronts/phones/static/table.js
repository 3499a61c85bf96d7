/** The table as one screen has it, and the taps on it. */

/** @import { Asked, Block, Invite, Offer, Screen } from "./types.js" */
/** @import { Link } from "./link.js" */

import { art, avatar, poster, qrCode } from "./art.js";
import { keepAwake } from "./awake.js";
import { faces, inWords, show } from "./blocks.js";
import { fill, glued, make, part } from "./dom.js";
import { fit } from "./fit.js";
import { celebrate, fly, stopMotion } from "./motion.js";
import { showSeats } from "./people.js";

/** A tap this soon after its question came, or after a slap, was meant for what went before. */
const UNREAD = 250;
const LATE_SLAP = 1000;
/** When a tap moves or marks the cards of its row, another this soon and this near is a slip. */
const DOUBLE_TAP = { time: 350, reach: 20 };
const BUZZ = 60;

export class Table {
  /** @param {Link} link */
  constructor(link) {
    this.link = link;
    /** @type {Asked | null} */
    this.asked = null;
    /** @type {Asked | null} A question beside the game's, such as whom the table waits for. */
    this.side = null;
    /** @type {number[]} */
    this.lit = [];
    /** @type {number | null} The time of the last card that was shown by the clock. */
    this.painted = null;
    /** @type {{ event: MouseEvent, row: string } | null} The last tap, if it was on a card. */
    this.picked = null;
    this.slappedAt = this.sideSince = -Infinity;
    this.drawTimer = this.deafTimer = 0;
    part("table").addEventListener("click", (event) => this.tap(event));
    part("side").addEventListener("click", (event) => this.tapBeside(event));
    part("pad").addEventListener("pointerdown", (event) => this.slap(event));
    // A keyboard or a screen reader clicks with no pointer.
    part("pad").addEventListener("click", (event) => event.detail || this.slap(event));
  }

  /**
   * A card that was sent ahead waits for its time.
   * @param {Screen} screen
   */
  take(screen) {
    clearTimeout(this.drawTimer);
    const { at } = screen;
    if (at === null || at === this.painted) return this.draw(screen);
    this.drawTimer = setTimeout(() => {
      this.painted = at;
      stopMotion();
      this.draw(screen);
      requestAnimationFrame(() => this.link.stamp("painted", performance.now()));
    }, this.link.until(at));
  }

  /** @param {Screen} screen */
  draw({ title, mode, seats, own, recap, hand = [], asked = null, side = null, ...screen }) {
    const focused = taps().findIndex((one) => one === document.activeElement);
    const main = asked && asked.main.length ? asked.main : screen.main;
    const said = main.map(inWords).filter(Boolean);
    /** @param {Block} block */
    const isSaidAlready = (block) => said.includes(inWords(block));
    document.body.dataset.view = "table";
    document.body.classList.toggle("playing", mode !== null);
    document.body.classList.toggle("empty", !seats.length);
    document.body.classList.toggle("child", own ? Boolean(own.child) : seats.some((seat) => seat.child));
    part("title").textContent = title;
    part("recap").textContent = glued(recap);
    showSeats(seats, own ? own.seat : null);
    this.light(this.lit);
    show(part("board"), [...main, ...screen.standing].filter(isBoard).slice(0, 1));
    const fresh = show(part("main"), main.filter((block) => !isBoard(block)));
    show(part("standing"), screen.standing.filter((block) => !isBoard(block) && !isSaidAlready(block)));
    show(part("hand"), hand);
    part("pad").hidden = !(own && own.pad);
    part("menu").hidden = !(own && own.menu);
    part("rules").hidden = !own || mode === null;
    part("me").hidden = !own;
    part("sound").hidden = Boolean(own && !own.child);
    // The mark moves a head start, so the box does not take it from a player in a game.
    part("child").hidden = mode !== null && seats.some((seat) => own && seat.seat === own.seat);
    if (own && part("me").dataset.look !== String(own.look)) fill(part("me"), [avatar(own.look)]);
    part("me").dataset.look = own ? String(own.look) : "";
    const beside = side && { ...side, main: side.main.filter((block) => !isSaidAlready(block)) };
    if (JSON.stringify(beside) !== JSON.stringify(this.side)) this.askBeside(beside);
    if (JSON.stringify(asked) !== JSON.stringify(this.asked)) this.ask(asked);
    fit();
    fly(fresh.filter((block) => block.kind === "pass"));
    if (fresh.some(isTriumph)) celebrate();
    // The button that a keyboard or a screen reader was on may have gone.
    if (document.activeElement === document.body ? focused >= 0 : document.activeElement === part("felt") && asked) {
      (taps()[focused] || taps()[0] || part("felt")).focus({ preventScroll: true });
    }
    const spoken = said.filter((text) => text.trim()).join(". ");
    if (part("spoken").textContent !== spoken) part("spoken").textContent = spoken;
    keepAwake(mode !== null || !own);
  }

  /** @param {Asked | null} asked */
  ask(asked) {
    const before = this.asked;
    const alone = asked !== null && asked.alone;
    // An iPhone cannot vibrate.
    if (alone && !(before && before.alone) && "vibrate" in navigator) navigator.vibrate(BUZZ); // eslint-disable-line no-restricted-properties
    document.body.classList.toggle("own-turn", alone);
    this.asked = asked;
    fill(part("offers"), (asked ? asked.offers : []).map((offer) => button(offer, "tap")));
    part("table").dataset.question = asked ? String(asked.id) : "";
    if (!asked || (before && before.id === asked.id)) return;
    part("offers").scrollTop = 0;
    const wait = Math.max(asked.wait, this.slappedAt + LATE_SLAP - performance.now());
    // Cards are picked in quick runs.
    const run = !wait && this.picked && performance.now() < this.picked.event.timeStamp + UNREAD * 2;
    this.deafen(run ? 0 : Math.max(wait, UNREAD));
  }

  /** @param {Asked | null} side */
  askBeside(side) {
    if (side && !(this.side && this.side.id === side.id)) this.sideSince = performance.now();
    this.side = side;
    part("side").hidden = !(side && side.main.length + side.offers.length);
    fill(part("side"), side ? [make("p", "", ...side.main.map(inWords)), ...side.offers.map((offer) => button(offer, "beside"))] : []);
  }

  /** @param {MouseEvent} event */
  tapBeside(event) {
    event.stopPropagation();
    const target = /** @type {Element} */ (event.target).closest("[data-beside]");
    if (!this.side || !target || performance.now() < this.sideSince + UNREAD) return;
    this.link.send({ type: "answer", question: this.side.id, tap: Number(target.getAttribute("data-beside")) });
  }

  /** @param {number} time */
  deafen(time) {
    clearTimeout(this.deafTimer);
    if (time) part("table").setAttribute("data-deaf", "");
    else part("table").removeAttribute("data-deaf");
    this.deafTimer = setTimeout(() => part("table").removeAttribute("data-deaf"), time);
  }

  /** @param {Invite} invite */
  invite({ rows, text, address }) {
    fill(part("invite"), rows ? [qrCode(rows), make("p", "", text), make("small", "", address)] : []);
  }

  /** @param {number[]} lit */
  light(lit) {
    this.lit = lit;
    for (const seat of part("seats").children) {
      seat.classList.toggle("lit", lit.includes(Number(seat.getAttribute("data-seat"))));
    }
  }

  /** @param {MouseEvent} event */
  tap(event) {
    if (!this.asked || part("table").hasAttribute("data-deaf")) return;
    const touched = /** @type {Element} */ (event.target);
    // Whoever can only draw or roll may as well tap the cards or the die.
    const [only, other] = taps().filter((one) => !one.matches(".quiet"));
    const instead = !other && !this.asked.main.length && touched.closest(this.asked.alone ? "#main .pile, #main .pips" : ".pips");
    const target = instead ? only : touched.closest("[data-tap]");
    if (!target) return;
    const row = rowOf(target);
    // A row that the last tap left as it was is a set of choices, and one may be meant twice.
    const twice = this.picked && this.picked.row === row && !target.closest(".hand");
    if (this.picked && !twice && isDouble(this.picked.event, event)) return;
    this.picked = row ? { event, row } : null;
    this.link.send({ type: "answer", question: this.asked.id, tap: Number(target.getAttribute("data-tap")) });
  }

  /** @param {Event} event */
  slap(event) {
    this.slappedAt = performance.now();
    this.link.stamp("slap", event.timeStamp);
    part("pad").animate({ transform: ["scale(.94)", "none"] }, 180);
  }
}

/**
 * These lie at the head of the table, where they stay put.
 * @param {Block} block
 */
function isBoard(block) {
  return block.kind === "course" || (block.kind === "cards" && block.shape === "board");
}

/** @param {Block} block */
function isTriumph(block) {
  return block.kind === "posters" ? block.posters.some((one) => one.look) : block.kind === "lines" && ["winners", "podium"].includes(block.shape);
}

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
function isDouble(first, second) {
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP.time && apart < DOUBLE_TAP.reach;
}

/**
 * @param {Offer} offer
 * @param {"tap" | "beside"} key The `data-` attribute that gets the number of its answer.
 */
function button(offer, key) {
  const text = make("span", "", glued(offer.label), offer.detail && make("small", "", glued(offer.detail)));
  const element = make("button", `offer ${offer.look}`, offer.poster ? poster(offer.poster) : faces(offer.who) || art(offer.art), text);
  element.classList.toggle("pictured", element.children.length > 1 && !offer.who.length);
  element.classList.toggle("person", offer.who.length > 0);
  element.dataset[key] = String(offer.tap);
  return element;
}

function taps() {
  return /** @type {HTMLElement[]} */ ([...part("table").querySelectorAll("[data-tap]")]);
}

/**
 * The cards beside this one, in words; nothing if it is no card.
 * @param {Element} target
 */
function rowOf(target) {
  const row = target.closest(".cards");
  return row ? [...row.children].map((card) => card.getAttribute("aria-label")).join() : "";
}
