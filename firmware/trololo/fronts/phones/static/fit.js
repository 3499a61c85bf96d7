/** Fits the table to the screen, where the styles alone cannot. */

import { part } from "./dom.js";

/** How far a picture may shrink, and one with cards to tap. */
const SMALLEST = 0.55;
const SMALLEST_TO_TAP = 0.88;
/** A phone's text follows its owner's setting, until only this many ems fit across the screen. */
const FEWEST_ACROSS = 19;

/** An area that holds one of these gets the class `has-NAME`, as older browsers have no `:has()`. */
const CONTENTS = {
  offer: ".offer",
  list: ".offer:nth-child(3)",
  menu: ".offer:nth-child(4)",
  "only-back": ".quiet:only-child",
  pad: "#pad:not([hidden])",
  card: ".card",
  "own-card": "#hand .card",
  "card-to-tap": "button.card",
  "hand-to-tap": ".hand button",
  "few-to-tap": ".hand:not(.many) button",
  hand: ".of-hand",
  one: ".one",
  strip: ".strip",
  beats: ".beats",
  course: ".course",
  code: ".code",
  shout: ".shout",
  "two-rows": ".spread ~ .spread, .spread ~ .pips",
};

export function fit() {
  const [felt, main, standing, own, hand, offers] = ["felt", "main", "standing", "own", "hand", "offers"].map(part);
  for (const area of [part("table"), main, standing, own, hand]) {
    for (const [name, what] of Object.entries(CONTENTS)) area.classList.toggle(`has-${name}`, area.querySelector(what) !== null);
  }
  const toTap = main.classList.contains("has-card-to-tap");
  // Choices that go with cards to tap are no menu: they stay in view.
  if (toTap) own.classList.remove("has-menu");
  for (const area of [main, standing, hand, offers]) area.style.cssText = "";
  standing.hidden = false;
  // Only a menu scrolls. A large hand gives way first, and then the choices shrink.
  if (!own.classList.contains("has-menu")) {
    shrink(hand, share(hand, own), SMALLEST);
    shrink(offers, share(offers, own), SMALLEST_TO_TAP);
  }

  // A picture shrinks to fit. Cards to tap shrink little: what stands beside them goes first.
  const beside = isBeside();
  if (!beside && share(main, felt) < SMALLEST_TO_TAP && (toTap || !standing.querySelector(".course, .code"))) standing.hidden = true;
  for (const area of beside ? [main, standing] : [main]) {
    shrink(area, beside ? felt.clientHeight / area.offsetHeight : share(area, felt), toTap ? SMALLEST_TO_TAP : SMALLEST);
  }
  hintAtMore();
}

/**
 * How much of an area's height there is room for.
 * @param {HTMLElement} area
 * @param {HTMLElement} room
 */
function share(area, room) {
  return (area.offsetHeight + room.clientHeight - room.scrollHeight) / area.offsetHeight;
}

/**
 * Does the work of CSS's `zoom`, which in older browsers leaves some units unscaled.
 * @param {HTMLElement} area
 * @param {number} wanted
 * @param {number} least
 */
function shrink(area, wanted, least) {
  if (!(wanted < 1)) return;
  const [scale, { style }] = [Math.max(least, wanted - 0.02), area];
  style.transform = `scale(${scale})`;
  if (!isBeside()) style.marginLeft = style.marginRight = `${(area.offsetWidth * (1 - 1 / scale)) / 2}px`;
  style.marginTop = style.marginBottom = `${(area.offsetHeight * (scale - 1)) / 2}px`;
}

/** On a wide big screen, what stands is beside the picture and not above it. */
function isBeside() {
  return getComputedStyle(part("felt")).flexDirection === "row";
}

function hintAtMore() {
  const own = part("own");
  own.classList.toggle("more", own.scrollTop + own.clientHeight < own.scrollHeight - 16);
}

/** The screen is measured and not the window, which a keyboard makes smaller. */
export function limitText() {
  const root = document.documentElement;
  const [wanted, most] = [parseFloat(getComputedStyle(root).fontSize), Math.min(screen.width, screen.height) / FEWEST_ACROSS];
  if (wanted > most) root.style.fontSize = `${(100 * most) / wanted}%`;
}

part("own").addEventListener("scroll", hintAtMore);
window.addEventListener("resize", fit);
