/** Fits the table to the screen, where the styles alone cannot. Blocks are sized in ems for this. */

import { part } from "./dom.js";

const SCALES = [1.3, 1.15, 1, 0.9, 0.8, 0.72, 0.64, 0.57, 0.5, 0.44];
/** A picture is not enlarged if a name in it would have to shrink further than this. */
const CRAMPED = 0.7;
/** A phone's text follows its owner's setting, until only this many ems fit across the screen. */
const FEWEST_ACROSS = 19;

/** An area that holds one of these gets the class `has-NAME`, as older browsers have no `:has()`. */
const CONTENTS = {
  offer: "#offers .offer",
  list: "#offers .offer:nth-child(3)",
  menu: "#offers .offer:nth-child(4)",
  pad: "#pad:not([hidden])",
  card: ".spread",
  "card-to-tap": "button.card",
  "hand-to-tap": ".hand button",
  "picked-card": ".hand button.marked",
  one: ".one",
  course: ".course",
  shout: ".shout",
  lobby: "#main .cast",
  people: ".lines .avatar",
  wide: ".posters.many, .steps, .roll, .standings.many, .faces.many, .podium",
  roll: ".roll",
  ending: ".winners",
  award: ".honours",
  "poster-to-tap": ".offer .poster",
  "people-to-tap": ".person ~ .person ~ .person",
};

/** @type {Map<HTMLElement, { layout: string, at: number }>} The scale that each area last took. */
const fitted = new Map();

export function fit() {
  const [table, felt, main, own, offers] = ["table", "felt", "main", "own", "offers"].map(part);
  for (const area of [table, main, own]) {
    for (const [name, what] of Object.entries(CONTENTS)) area.classList.toggle(`has-${name}`, area.querySelector(what) !== null);
  }
  document.body.classList.toggle("lobby", table.classList.contains("has-lobby"));
  // Choices that go with cards to tap or with the slap button are no menu: they all stay in view.
  if (table.matches(".has-card-to-tap, .has-pad")) for (const area of [table, own]) area.classList.remove("has-menu");
  const scrolls = own.classList.contains("has-menu");
  fitLabels(part("seats"));
  scale(own, 1, () => own.scrollHeight <= own.clientHeight + 1 && (scrolls || offers.scrollHeight <= offers.clientHeight + 1));
  scale(main, SCALES[0], () => main.offsetHeight <= felt.clientHeight);
  hintAtMore();
}

/**
 * Gives an area the largest scale that fits. While its layout stays the same it never grows, so it holds still.
 * @param {HTMLElement} area
 * @param {number} most
 * @param {() => boolean} isLowEnough
 */
function scale(area, most, isLowEnough) {
  /** @param {number} at */
  const fits = (at) => {
    area.style.fontSize = `${SCALES[at]}em`;
    const roomy = fitLabels(area) || SCALES[at] <= 1;
    return roomy && isLowEnough() && [...area.querySelectorAll(".words, .label, .offer, #offers, .podium, .lines li")].every((one) => one.scrollWidth <= one.clientWidth + 1);
  };
  const parts = [...area.children].filter((one) => !one.matches(".pass")).map((one) => one.className);
  const layout = [innerWidth, innerHeight, part("felt").clientWidth, part("table").className, part("offers").children.length, ...parts].join();
  const before = fitted.get(area);
  const same = before && before.layout === layout && part("table").matches(".has-one, .has-card-to-tap, .has-course");
  let [low, high] = [before && same ? before.at : SCALES.indexOf(most), SCALES.length - 1];
  if (!fits(low)) {
    for (low = Math.min(low + 1, high); low < high; ) {
      const middle = (low + high) >> 1;
      if (fits(middle)) high = middle;
      else low = middle + 1;
    }
    fits(low);
  }
  fitted.set(area, { layout, at: low });
}

/**
 * No name is cut. One that is too long for its place gets smaller letters, down to the smallest
 * that can be read. Past that it breaks between its words, or if it is `spare`, leaves it to the avatar.
 * @param {HTMLElement} area
 * @returns {boolean} Whether all had room enough.
 */
function fitLabels(area) {
  const labels = /** @type {HTMLElement[]} */ ([...area.querySelectorAll(".label")]);
  const least = document.documentElement.classList.contains("big") ? innerHeight / 55 : 8;
  for (const { style } of labels) style.fontSize = style.whiteSpace = style.display = "";
  const needs = labels.map((label) => [label.scrollWidth ? label.clientWidth / label.scrollWidth : 1, parseFloat(getComputedStyle(label).fontSize)]);
  labels.forEach((label, at) => {
    const [share, size] = needs[at];
    if (share >= 1) return;
    label.style.fontSize = `${Math.max(size * (share - 0.03), least)}px`;
    if (size * share >= least) return;
    if (label.matches(".spare")) label.style.display = "none";
    else label.style.whiteSpace = "pre-line";
  });
  return needs.every(([share]) => share > CRAMPED);
}

function hintAtMore() {
  const offers = part("offers");
  part("own").classList.toggle("more", offers.scrollTop + offers.clientHeight < offers.scrollHeight - 16);
}

/** The screen is measured and not the window, which a keyboard makes smaller. */
export function limitText() {
  const root = document.documentElement;
  const [wanted, most] = [parseFloat(getComputedStyle(root).fontSize), Math.min(screen.width, screen.height) / FEWEST_ACROSS];
  if (wanted > most) root.style.fontSize = `${(100 * most) / wanted}%`;
}

part("offers").addEventListener("scroll", hintAtMore);
window.addEventListener("resize", fit);
document.fonts.addEventListener("loadingdone", fit);
