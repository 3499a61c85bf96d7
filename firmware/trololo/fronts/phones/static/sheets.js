/** The two sheets that open over the table: the rules, and one about the phone's owner. */

/** @import { Own } from "./types.js" */
/** @import { Link } from "./link.js" */

import { fill, make, onSubmit, part } from "./dom.js";
import { fit } from "./fit.js";
import { offerAvatars } from "./people.js";
import { word } from "./words.js";

/** The button that opens each sheet. */
const OPENERS = { book: "rules", self: "me" };

export class Sheets {
  /** @param {Link} link */
  constructor(link) {
    this.link = link;
    /** @type {keyof typeof OPENERS | null} */
    this.shown = null;
    /** @type {Own | null} */
    this.own = null;
    this.renaming = false;
    part("rules").onclick = () => this.turnTo("book");
    part("me").onclick = () => this.turnTo("self");
    for (const button of document.querySelectorAll(".sheet .close")) button.addEventListener("click", () => this.turnTo(null));
    document.addEventListener("keydown", (event) => event.key === "Escape" && this.turnTo(null));
    onSubmit("rename", (name) => {
      this.renaming = true;
      link.send({ type: "name", name });
    });
    part("all-rules").onclick = () => {
      this.unfold(true);
      part("pages").focus();
    };
    part("child").onclick = () => link.send({ type: "child", child: !(this.own && this.own.child) });
    part("leave").onclick = () => {
      part("leave").hidden = true;
      part("leaving").hidden = false;
      fit();
      part("really-leave").focus();
    };
    part("really-leave").onclick = () => link.send({ type: "leave" });
  }

  /** @param {keyof typeof OPENERS | null} sheet */
  turnTo(sheet) {
    const before = this.shown;
    if (sheet === before) return;
    this.shown = sheet;
    for (const id of Object.keys(OPENERS)) part(id).hidden = id !== sheet;
    document.body.classList.toggle("reading", sheet !== null);
    if (sheet === "book" || before === "book") this.link.send({ type: "rules", open: sheet === "book" });
    /** @type {HTMLInputElement} */ (part("rename")).value = this.own ? this.own.name : "";
    part("rename-refusal").textContent = "";
    part("leave").hidden = this.renaming = false;
    part("leaving").hidden = true;
    if (sheet === "self" && this.own) this.offerFree(this.own);
    this.unfold(!part("steps").firstChild);
    if (sheet) part(`${sheet}-title`).focus();
    else if (before) part(OPENERS[before]).focus();
  }

  /** @param {boolean} inFull Whether the book has all the rules, or only its pictured steps. */
  unfold(inFull) {
    part("pages").hidden = !inFull;
    part("steps").hidden = part("all-rules").hidden = inFull;
    fit();
  }

  /** @param {Own} own */
  offerFree({ look, free }) {
    const names = [...new Set([look[1], ...free])].sort();
    offerAvatars(part("other-avatars"), names, look[1], (name) => this.link.send({ type: "avatar", avatar: name }));
  }

  /** The box forgets who is reading when a phone connects. */
  reconnected() {
    if (this.shown === "book") this.link.send({ type: "rules", open: true });
  }

  /** @param {Own} own */
  take(own) {
    const before = this.own;
    this.own = own;
    part("child").setAttribute("aria-pressed", String(own.child));
    if (this.renaming && own.name === /** @type {HTMLInputElement} */ (part("rename")).value.trim()) this.turnTo(null);
    if (this.shown === "self") this.offerFree(own);
    if (before && JSON.stringify(before.others) === JSON.stringify(own.others)) return;
    const buttons = own.others.map(({ person, name }) => {
      const button = make("button", "offer quiet", name);
      button.onclick = () => {
        this.link.send({ type: "host", person });
        this.turnTo(null);
      };
      return button;
    });
    const heading = make("p", "", word("handOver"));
    heading.dataset.word = "handOver";
    fill(part("others"), buttons.length ? [heading, ...buttons] : []);
  }

  /** @param {string} why The box's reason for refusing the new name. */
  refused(why) {
    this.renaming = false;
    part("rename-refusal").textContent = why;
  }
}
