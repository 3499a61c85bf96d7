/** Fits the table to the screen, where the styles alone cannot. Blocks are sized in ems for this. */

import { make, part } from "./dom.js";

const SCALES = [2, 1.8, 1.6, 1.45, 1.3, 1.15, 1, 0.9, 0.8, 0.72, 0.64, 0.57, 0.5, 0.44];
/** A picture is not enlarged if a name in it would have to shrink further than this. */
const CRAMPED = 0.7;
/** In pixels: a browser's usual text, and the two sides of the smallest phone. */
const [USUAL_TEXT, SHORT_SIDE, LONG_SIDE] = [16, 320, 568];
/** In pixels: the smallest letters that can be read on a phone, and the usual text of an iPhone. */
const [SMALLEST_TEXT, IPHONE_TEXT] = [8, 17];
/** The size of a character's name on its card, as a share of the card's width. */
const CAPTION = 0.16;
/** With large text, choices stay at the foot of the screen if they take no more than this share of it. */
const PINNED = 0.4;

/** These fade out at their foot while more lies below. */
const SCROLLING = "#offers, #door, .scrolls";

/** An area that holds one of these gets the class `has-NAME`, as older browsers have no `:has()`. */
const CONTENTS = {
  offer: "#offers .offer",
  list: "#offers .offer:nth-child(3)",
  menu: "#offers .offer:nth-child(4)",
  pad: "#pad:not([hidden])",
  card: ".spread",
  "card-to-tap": "button.card",
  owners: ".owned",
  "hand-to-tap": ".hand button",
  "picked-card": ".hand button.marked",
  one: ".one",
  rows: ".of-row + .of-row.of-turn",
  board: ".board, .course",
  code: ".code",
  course: ".course",
  shout: ".shout",
  lobby: "#main .cast",
  people: ".lines .avatar",
  wide: ".posters.many, .steps, .roll, .standings.many, .faces.many, .podium",
  roll: ".roll",
  ending: ".winners",
  crowd: ".winners.many",
  award: ".honours",
  "poster-to-tap": ".offer .poster",
  "people-to-tap": ".person ~ .person ~ .person",
};

/** @type {Map<HTMLElement, { layout: string, at: number }>} The scale that each area last took. */
const fitted = new Map();
const root = document.documentElement;
/** With large text, what the table said when it was last scrolled back to its top. */
let heading = "";

/** Call it whenever the page has changed. */
export function fit() {
  const [table, felt, main, own, offers, play] = ["table", "felt", "main", "own", "offers", "play"].map(part);
  for (const area of [table, main, own]) {
    for (const [name, what] of Object.entries(CONTENTS)) area.classList.toggle(`has-${name}`, area.querySelector(what) !== null);
  }
  document.body.classList.toggle("lobby", table.classList.contains("has-lobby"));
  // Choices that go with cards to tap or with the slap button are no menu: they all stay in view.
  if (table.matches(".has-card-to-tap, .has-pad")) for (const area of [table, own]) area.classList.remove("has-menu");
  if (heedLargeText()) {
    scale(own, 1, 1, () => true);
    offers.classList.toggle("pinned", table.matches(".has-offer:not(.has-card-to-tap)") && offers.offsetHeight <= play.clientHeight * PINNED);
    if (table.matches(".has-card-to-tap.has-offer, .has-card-to-tap.has-course")) scale(main, 1.15, 1.15, () => true);
    else if (table.matches(".has-pad")) scale(main, 1.15, 0.5, () => isInView("#main > *"));
    else if (table.matches(".has-one:not(.has-card-to-tap)")) scale(main, 1.15, 0.5, () => isInView("#main .spread, #main .shout"));
    else scale(main, 1.6, 1, () => play.scrollHeight <= play.clientHeight + 1);
    const says = (main.querySelector(".words") || main).textContent || "";
    if (says !== heading) play.scrollTop = 0;
    heading = says;
  } else {
    const scrolls = own.classList.contains("has-menu");
    const areOffersWhole = () => offers.scrollHeight <= offers.clientHeight + 1;
    fitLabels(part("seats"));
    own.classList.add("whole");
    scale(own, 1, 0.44, () => own.scrollHeight <= own.clientHeight + 1 && (scrolls || areOffersWhole()));
    own.classList.toggle("whole", areOffersWhole());
    scale(main, root.matches(".big") ? 1.3 : 2, 0.44, () => main.offsetHeight <= felt.clientHeight);
  }
  for (const row of document.querySelectorAll(".cards")) {
    const face = row.querySelector(".face");
    if (face) row.classList.toggle("small", face.clientWidth * CAPTION < smallestText() * 0.9);
  }
  hintAtMore();
}

/** A pixel of a page that is not zoomed. */
function pixel() {
  return Math.min(1, innerWidth / (innerWidth > innerHeight ? LONG_SIDE : SHORT_SIDE));
}

function smallestText() {
  return root.matches(".big") ? Math.min(innerHeight, innerWidth * 9 / 16) / 55 : SMALLEST_TEXT * pixel();
}

/**
 * A phone's owner has asked for large text, by its size or by zooming. Then large.css lets the page
 * scroll, and no text shrinks but a word that is wider than its place.
 * @returns {boolean} Whether they have.
 */
function heedLargeText() {
  /** @param {Element} one */
  const sizeOf = (one) => parseFloat(getComputedStyle(one).fontSize);
  const asked = CSS.supports("font", "-apple-system-body") ? sizeOf(part("iphone-text")) / IPHONE_TEXT : 1;
  root.style.setProperty("--asked", String(Math.min(Math.max(asked, 1), 2)));
  const large = !root.matches(".big") && sizeOf(root) / pixel() > USUAL_TEXT * 1.05;
  root.classList.toggle("large", large);
  if (!large) return false;
  root.style.setProperty("--px", `${pixel()}px`);
  markWords();
  fitLabels(document.body);
  return true;
}

/**
 * Nobody has time to scroll in a race, or to a card that is shown only once.
 * @param {string} what
 */
function isInView(what) {
  const [play, offers] = ["play", "offers"].map(part);
  play.scrollTop = 0;
  const foot = play.getBoundingClientRect().bottom - (offers.matches(".pinned") ? offers.offsetHeight : 0);
  return [...play.querySelectorAll(what)].every((one) => one.getBoundingClientRect().bottom <= foot);
}

/** Puts each long word, and each name in a label, into an element of its own, so that it can shrink alone. */
function markWords() {
  const [walker, texts] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), /** @type {Text[]} */ ([])];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  for (const text of texts) {
    const parent = text.parentElement;
    if (!parent || parent.closest(".word, .unseen, svg")) continue;
    const pieces = text.data.split(parent.matches(".label") ? /([^ \n]+)/ : /([^ \n]{4,})/);
    if (pieces.length === 1) continue;
    text.replaceWith(make("span", "", ...pieces.map((piece, at) => (at % 2 ? make("span", "word", piece) : piece))));
  }
}

/**
 * Gives an area the largest scale that fits. While its layout stays the same it never grows, so it holds still.
 * @param {HTMLElement} area
 * @param {number} most
 * @param {number} least
 * @param {() => boolean} isLowEnough
 */
function scale(area, most, least, isLowEnough) {
  /** @param {string} what */
  const isNarrowEnough = (what) => [...area.querySelectorAll(what)].every((one) => one.scrollWidth <= one.clientWidth + 1);
  /** @param {number} at */
  const fits = (at) => {
    resize(area, SCALES[at]);
    const roomy = (fitLabels(area) && isNarrowEnough(".of-strip, .of-hand")) || SCALES[at] <= 1;
    return roomy && isLowEnough() && isNarrowEnough(".words, .label, .offer, #offers, .podium, .lines li");
  };
  const parts = [...area.children].filter((one) => !one.matches(".pass")).map((one) => one.className);
  const layout = [innerWidth, innerHeight, root.className, part("felt").clientWidth, part("table").className, part("offers").children.length, area.querySelectorAll(".hand .card").length, ...parts].join();
  const before = fitted.get(area);
  const same = before && before.layout === layout && part("table").matches(".has-one, .has-card-to-tap");
  let [low, high] = [before && same ? before.at : SCALES.indexOf(most), SCALES.indexOf(least)];
  if (!fits(low) && low < high) {
    for (low += 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (fits(middle)) high = middle;
      else low = middle + 1;
    }
    fits(low);
  }
  fitted.set(area, { layout, at: low });
}

/**
 * Pictures are sized in `--unit`s. On a phone only they grow, as its owner has chosen the size of its text.
 * @param {HTMLElement} area
 * @param {number} size
 */
function resize({ style }, size) {
  const large = root.matches(".large");
  const text = large ? 1 : root.matches(".big") ? size : Math.min(size, 1);
  style.fontSize = `${text}em`;
  style.setProperty("--unit", large ? `calc(${size * USUAL_TEXT} * var(--px))` : `${size / text}em`);
}

/**
 * No name is cut. One that is too long for its place gets smaller letters, down to the smallest
 * that can be read, and past that, narrower ones. A label of several words breaks between them.
 * @param {HTMLElement} area
 * @returns {boolean} Whether all had room enough.
 */
function fitLabels(area) {
  const all = /** @type {HTMLElement[]} */ ([...area.querySelectorAll(".word, .label")]);
  const labels = all.filter((one) => one.matches(root.matches(".large") ? ".word" : ".label"));
  const least = smallestText();
  for (const label of all) label.style.cssText = "";
  const needs = labels.map((label) => [label.clientWidth, label.scrollWidth, parseFloat(getComputedStyle(label).fontSize)]);
  labels.forEach(({ style, textContent }, at) => {
    const [room, width, size] = needs[at];
    if (width <= room) return;
    const fitting = size * (room / width - 0.03);
    style.fontSize = `${Math.max(fitting, least)}px`;
    if (fitting >= least) return;
    if (String(textContent).includes(" ")) style.whiteSpace = "pre-line";
    else {
      const wide = room * least / fitting;
      Object.assign(style, { width: `${wide}px`, maxWidth: "none", flex: "none", marginRight: `${room - wide}px`, transform: `scaleX(${room / wide})` });
    }
  });
  return needs.every(([room, width]) => room >= width * CRAMPED);
}

function hintAtMore() {
  /** @param {Element} area Its last six pixels are only padding. */
  const hasMore = ({ scrollTop, clientHeight, scrollHeight }) => scrollTop + clientHeight < scrollHeight - 6 * pixel();
  for (const area of document.querySelectorAll(SCROLLING)) area.classList.toggle("more", hasMore(area));
  part("more").hidden = !(root.matches(".large") && hasMore(part("play")));
}

part("more").onclick = () => part("play").scrollBy(0, part("play").clientHeight / 2);
for (const area of document.querySelectorAll(`#play, ${SCROLLING}`)) area.addEventListener("scroll", hintAtMore);
window.addEventListener("resize", fit);
document.fonts.addEventListener("loadingdone", fit);
