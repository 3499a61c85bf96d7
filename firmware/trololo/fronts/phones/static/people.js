/** People as the pages draw them: their places at the table, the avatars to pick from, and lines of them. */

/** @import { Line, Lines, Look, Seat } from "./types.js" */

import { art, avatar, backs, hand, picture } from "./art.js";
import { fill, make, part } from "./dom.js";
import { word } from "./words.js";

/** @type {Map<string, { item: HTMLElement, held: HTMLElement, drawn: string }>} */
let places = new Map();

/**
 * A place is kept for as long as the same person has it, so that only a newcomer is seen to arrive.
 * @param {Seat[]} seats
 * @param {number | null} own
 */
export function showSeats(seats, own) {
  const [list, before, left] = [part("seats"), places, Math.ceil(seats.length / 2)];
  places = new Map();
  seats.forEach((seat, at) => {
    const isOwn = seat.seat === own && !seat.bot;
    const key = JSON.stringify([seat.seat, seat.name, seat.look]);
    const place = before.get(key) || newPlace(seat);
    const drawn = JSON.stringify([seat, isOwn, at, seats.length, word("you")]);
    places.set(key, place);
    if (place.drawn === drawn) return;
    place.drawn = drawn;
    // The big screen seats people clockwise: up its left side, and down its right.
    place.item.className = [at < left ? "left" : "right", isOwn && "own", seat.away && "away"].filter(Boolean).join(" ");
    place.item.style.setProperty("--down", String(at < left ? 1 - (at + 0.5) / left : (at - left + 0.5) / (seats.length - left)));
    fill(place.held, holdings(seat, isOwn));
  });
  const items = [...places.values()].map((one) => one.item);
  for (const child of [...list.children]) if (!items.some((item) => item === child)) child.remove();
  items.forEach((item, at) => list.children[at] === item || list.insertBefore(item, list.children[at] || null));
  list.classList.toggle("crowded", seats.length > 4);
  list.classList.toggle("packed", seats.length > 8);
}

/** @param {Seat} seat */
function newPlace({ seat, name, look }) {
  const held = make("span", "held");
  const label = make("span", "name label", name);
  // A phone may have no room for it, so a screen reader gets the name with what its owner holds.
  label.setAttribute("aria-hidden", "true");
  const item = coloured(make("li", "", avatar(look), label, held), look);
  item.dataset.seat = String(seat);
  return { item, held, drawn: "" };
}

/**
 * @param {Seat} seat
 * @param {boolean} own
 */
function holdings({ name, count, cards, role, away, host }, own) {
  const notes = [name, own && word("you"), away && word("away"), host && word("host"), role && word(role)];
  return [
    make("span", "unseen", notes.filter(Boolean).join(", ")),
    ...(host ? [make("span", "host", art("star"))] : []),
    ...(role ? [make("span", "role", art(role))] : []),
    ...(cards ? [backs(cards)] : []),
    ...(count === null ? [] : [make("b", "", String(count))]),
  ];
}

/**
 * @param {HTMLElement} element
 * @param {Look | null} look
 */
export function coloured(element, look) {
  if (look) element.dataset.colour = look[1];
  return element;
}

/**
 * @param {HTMLElement} area
 * @param {string[]} names
 * @param {string} chosen
 * @param {(name: string) => void} pick
 */
export function offerAvatars(area, names, chosen, pick) {
  const drawn = JSON.stringify([names, chosen]);
  if (area.dataset.drawn === drawn) return;
  area.dataset.drawn = drawn;
  fill(area, names.map((name) => {
    const button = make("button", "", avatar([name, name]));
    button.type = "button";
    button.dataset.label = name;
    button.setAttribute("aria-label", word(name));
    button.setAttribute("aria-pressed", String(name === chosen));
    button.onclick = () => pick(name);
    return button;
  }));
}

/** @param {Lines} block */
export function lines({ lines, shape }) {
  const list = make("ul", `lines ${shape}${lines.length > 5 ? " many" : ""}`);
  list.style.setProperty("--half", String(Math.ceil(lines.length / 2)));
  if (shape !== "podium") list.append(...lines.map((one) => line(one, shape)));
  else {
    const steps = [1, 2, 3].map((place) => lines.filter((one) => one.place === place)).filter((people) => people.length);
    list.classList.toggle("shared", steps.length < lines.length);
    list.append(...steps.map(step));
  }
  return list;
}

/** @param {Line[]} people All who have one place, and so the same points. */
function step(people) {
  const [{ place, note }] = people;
  const standing = people.map((one) => line({ ...one, note: "" }, place === 1 ? "winners" : "faces"));
  return make("li", `step-${place}`, make("ul", "lines faces", ...standing), make("p", "step", make("b", "", String(place)), make("small", "", note)));
}

/**
 * @param {Line} one
 * @param {Lines["shape"]} shape
 */
function line(one, shape) {
  const backed = shape === "roll" && one.who.length > 0;
  const note = backed ? make("small", "backs", art("heart"), ...one.who.map(avatar), make("span", "unseen", one.note)) : one.note && make("small", "", one.note);
  const said = make("span", "said", make("span", "label", one.label), note);
  const item = coloured(make("li", one.marked ? "marked" : "", one.look ? avatar(one.look) : "", said), one.look);
  if (one.value) item.append(make("b", "", one.value));
  if (shape === "winners") item.prepend(picture("crown"));
  if (shape === "roll" && one.marked && !backed) item.append(make("span", "tick", art("check"), make("span", "unseen", word("ready"))));
  if (shape === "standings") {
    item.prepend(make("span", "place", one.marked ? picture("crown") : String(one.place || "")));
    item.append(make("i", "bar"));
    item.style.setProperty("--from", String(one.bar[0]));
    item.style.setProperty("--to", String(one.bar[1]));
  }
  if (shape === "finish") item.append(make("span", "track", make("i", "", one.place ? String(one.place) : ""), one.place ? hand() : ""));
  item.style.setProperty("--late", String(one.late));
  return item;
}
