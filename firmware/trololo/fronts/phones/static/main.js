/** A phone, or at /tv the big screen: getting in, staying in, and handing messages on. */

/** @import { Message } from "./types.js" */

import { Speaker } from "/web/speaker.js";
import { art } from "./art.js";
import { show } from "./blocks.js";
import { fill, kept, make, onSubmit, part } from "./dom.js";
import { fit } from "./fit.js";
import { Link } from "./link.js";
import { offerAvatars } from "./people.js";
import { Sheets } from "./sheets.js";
import { Table } from "./table.js";
import "./touch.js";
import { language, translate, word } from "./words.js";

const TOLD_FOR = 3000;
const [, door, given = ""] = location.pathname.split("/");
const big = door.toLowerCase() === "tv";
/** As it stands in an address. */
let code = given;
/** @type {Speaker | null} */
let speaker = null;
/** The avatar that was picked on the way in. */
let picked = "";
let isSoundSettled = false;

const link = new Link(big ? "tv" : "j", { key: () => token() || code, refused, changed, heard });
const table = new Table(link);
const sheets = new Sheets(link);

function token() {
  return big ? "" : kept.get("token");
}

/**
 * @param {"code" | "name" | "replaced"} view
 * @param {string} [why]
 */
function stayOut(view, why = "") {
  document.body.dataset.view = view;
  part("refusal").textContent = why;
  part("menu").hidden = part("rules").hidden = part("me").hidden = true;
  sheets.turnTo(null);
  part("trouble").textContent = "";
  fit();
}

function enter() {
  if (token() || code) link.connect();
  else stayOut("code");
}

/** @param {number} status */
function refused(status) {
  if (token()) {
    kept.set("token", "");
    return enter();
  }
  code = "";
  stayOut("code", word(status === 429 ? "slowDown" : "wrongCode"));
}

/** @param {string} state */
function changed(state) {
  part("trouble").textContent = state === "online" ? "" : word(state);
  if (state !== "online") return;
  link.send({ type: "language", language: language() });
  sheets.reconnected();
  // A reload must need no typing; and a seated phone has no more use for the code.
  history.replaceState(null, "", token() ? "/" : `/${link.door}/${code}`);
}

/** @param {Message} message */
function heard(message) {
  switch (message.type) {
    case "screen":
      part("refusal").textContent = "";
      if (message.own) sheets.take(message.own);
      return table.take(message);
    case "sound":
      return speaker && speaker.play(message);
    case "lamps":
      return table.light(message.lit);
    case "hello":
      fill(part("names"), message.names.map(nameButton));
      offerFree(message.free);
      part("as-big").setAttribute("href", `/tv/${code}`);
      return stayOut("name", document.body.dataset.view === "name" ? part("refusal").textContent || "" : "");
    case "refused":
      return document.body.dataset.view === "table" ? sheets.refused(message.text) : stayOut("name", message.text);
    case "token":
      kept.set("token", message.token);
      return history.replaceState(null, "", "/");
    case "rules":
      show(part("steps"), message.steps);
      return fill(part("pages"), message.pages.map((page) => make("li", "", page)));
    case "invite":
      return table.invite(message);
    case "told": {
      const line = part("told").appendChild(make("p", "", message.text));
      return void setTimeout(() => line.remove(), TOLD_FOR);
    }
    case "removed":
      if (!big) kept.set("token", "");
      code = "";
      link.close();
      return stayOut("code", word(big ? "newCode" : "removed"));
    case "replaced":
      link.close();
      return stayOut("replaced", word("replaced"));
  }
}

/** @param {string[]} free */
function offerFree(free) {
  offerAvatars(part("avatars"), free, picked, (name) => {
    picked = name;
    offerFree(free);
  });
}

/** @param {string} name */
function join(name) {
  if (picked) link.send({ type: "avatar", avatar: picked });
  link.send({ type: "name", name });
}

/** @param {boolean} on A browser allows sound only from a tap, a click or a key. */
function sound(on) {
  if (speaker) speaker.audio.close();
  speaker = on ? new Speaker(new AudioContext()) : null;
  part("sound").setAttribute("aria-pressed", String(on));
  part("ask-sound").hidden = isSoundSettled = true;
}

/** @param {string} name */
function nameButton(name) {
  const button = make("button", "offer quiet", name);
  button.type = "button";
  button.onclick = () => join(name);
  return button;
}

onSubmit("name", join);
onSubmit("code", (typed) => {
  code = encodeURIComponent(typed);
  enter();
});
part("sound").hidden = part("ask-sound").hidden = !big;
part("sound").onclick = () => sound(!speaker);
for (const type of ["click", "keyup"]) {
  document.addEventListener(type, () => {
    if (!isSoundSettled && !part("sound").hidden) sound(true);
  });
}
part("return").onclick = enter;
part("menu").onclick = () => link.send({ type: "menu" });
part("language").onclick = part("own-language").onclick = () => {
  kept.set("language", language() === "ru" ? "en" : "ru");
  translate();
  fit();
  link.send({ type: "language", language: language() });
};
// A page that is out of sight paints no card, so the box had better know that it is away.
document.addEventListener("visibilitychange", () => (document.hidden ? link.close() : enter()));
window.addEventListener("online", enter);

for (const button of document.querySelectorAll("[data-icon]")) button.append(art(button.getAttribute("data-icon")));
document.documentElement.classList.toggle("big", big);
translate();
fit();
// Without a view, old.js says that the browser is too old. A slap needs pointer events.
if (big || "PointerEvent" in window) {
  document.body.dataset.view = "waiting";
  enter();
}
