/** The drawings in art/, and line drawings for the icons that the panel has. */

/** @import { Look, Poster } from "./types.js" */

import { drawing, make } from "./dom.js";

export const CHARACTERS = ["T", "Z", "D", "P", "U"];

const PICTURES = ["slap", "crown"];
const MOST_BACKS = 6;
const HAND = "M-13 16L-25-1q-2-8 6-6l7 7v-22q4-7 8 0v12-17q4-7 8 0v17-14q4-7 8 0v16-9q4-7 8 0V6q0 17-16 17-11 0-17-7z";
const RING = "M12 3a9 9 0 1 0 .01 0z";
const EYE = "M2 12q10-14 20 0-10 14-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0z";
/** @type {Record<string, string>} */
const ICONS = {
  play: "M7 4l13 8-13 8z",
  deck: "M4 7h11v14H4zM8 7V3h12v14h-5",
  box: "M3 9h18v11H3zM7 9V6h10v3M8 14.5h.01M12 14.5h.01M16 14.5h.01",
  die: "M4 4h16v16H4zM8.5 8.5h.01M12 12h.01M15.5 15.5h.01",
  trophy: "M7 3h10v7a5 5 0 0 1-10 0zM7 5H3q0 6 4 6M17 5h4q0 6-4 6M12 15v5M8 21h8",
  settings: "M3 6h18M3 12h18M3 18h18M8 4v4M16 10v4M10 16v4",
  book: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  power: "M12 3v9M7 6a8 8 0 1 0 10 0",
  check: "M4 13l5 6L20 6",
  cross: "M5 5l14 14M19 5L5 19",
  warning: "M12 3l10 18H2zM12 10v4M12 17.5h.01",
  look: EYE,
  eye: `${EYE}M4 20L20 4`,
  pause: "M8 4v16M16 4v16",
  undo: "M8 4L3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  whistle: "M9 9h13v4l-7 1a6 6 0 1 1-6-5zM9 15h.01M9 5V3M14 5l1-2M4 6L3 4",
  hand: "M7 14V6M11 11V3M15 11V4M19 7v8q0 6-7 6-4 0-9-8l1-1 3 2",
  question: `${RING}M9 9.5a3 3 0 1 1 3 3v1M12 17h.01`,
  back: "M11 5l-7 7 7 7M4 12h16",
  ahead: "M13 5l7 7-7 7M20 12H4",
  down: "M5 13l7 7 7-7M12 20V4",
  bot: "M4 8h16v12H4zM12 8V4M9 13h.01M15 13h.01M9 17h6",
  shout: "M3 4h18v12H11l-5 5v-5H3zM12 7v3M12 13h.01",
  people: "M9 4a3.5 3.5 0 1 0 .01 0zM2 20q7-11 14 0M17 5q4 3 0 6M19 15q2 2 3 5",
  star: "M12 3l2.7 6 6.3.6-4.8 4.3 1.5 6.6-5.7-3.5-5.7 3.5 1.5-6.6L3 9.6 9.3 9z",
  clock: `${RING}M12 7v5l3 3`,
  sound: "M3 9h4l5-4v14l-5-4H3zM16 9q2 3 0 6M19 6q4 6 0 12",
  heart: "M12 21C-4 10 6-1 12 7c6-8 16 3 0 14z",
  flag: "M5 21V4q4-2 7 0t8 0v10q-5 2-8 0t-7 0",
};

/** @param {string} name A file in art/. */
export function picture(name) {
  const image = make("img");
  image.src = `/art/${name}.svg`;
  image.alt = "";
  image.decoding = "sync";
  image.draggable = false;
  return image;
}

/** @param {string} face */
export function portrait(face) {
  return picture(CHARACTERS.includes(face) ? face : "back");
}

/** @param {Look | null} look */
export function avatar(look) {
  const [name, colour] = look || ["bot", ""];
  const element = make("span", "avatar", CHARACTERS.includes(name) ? portrait(name) : picture(`avatars/${name}`));
  element.dataset.colour = colour;
  element.dataset.avatar = name;
  return element;
}

/** @param {number} count A few backs stand for many. */
export function backs(count) {
  return make("span", "fan", ...Array.from({ length: Math.min(count, MOST_BACKS) }, () => make("i")));
}

export function hand() {
  return drawing("-30 -34 56 60", "path", { d: HAND });
}

/** @param {Poster} one */
export function poster({ scenery, heroes, look }) {
  const figures = [...(look ? [avatar(look)] : []), ...heroes.map(art)];
  return make("span", `poster heroes-${heroes.length}${look ? " honours" : ""}`, scenery && picture(scenery), ...figures.map((one) => make("span", "hero", one)));
}

/** @param {string[]} rows */
export function qrCode(rows) {
  const side = rows.length + 6;
  const dark = rows.map((row, y) => [...row].map((dot, x) => (dot === "#" ? `M${x} ${y}h1v1h-1z` : "")).join(""));
  return make("div", "code", drawing(`-3 -3 ${side} ${side}`, "path", { d: dark.join("") }));
}

/** @param {string | null} name A character's letter, or an icon's name. */
export function art(name) {
  if (name && CHARACTERS.includes(name)) return portrait(name);
  if (name && PICTURES.includes(name)) return picture(name);
  if (!name || !(name in ICONS)) return "";
  const icon = drawing("0 0 24 24", "path", { d: ICONS[name] });
  icon.classList.add("icon");
  return icon;
}

/** Held, so that no card ever waits for its picture. */
export const LOADED = [...CHARACTERS, "?"].map(portrait);
