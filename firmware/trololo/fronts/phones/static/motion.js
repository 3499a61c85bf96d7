/** Cards that travel across the table, and confetti. Both lie over the page, and take no taps. */

/** @import { Pass } from "./types.js" */

import { portrait } from "./art.js";
import { make, part } from "./dom.js";

const [PILE, MOST_CARDS, CONFETTI] = [-1, 7, 36];
/** Milliseconds. A card that is about to be slapped must be down before it is turned. */
const [FLIGHT, QUICK_FLIGHT, BETWEEN_CARDS] = [700, 280, 70];
const COLOURS = ["#ff9a4d", "#6dbcf8", "#ffe14d", "#7bdc68", "#c4a3ff", "#ff9bd2"];

function isWelcome() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** A timed card comes up on a still table. */
export function stopMotion() {
  part("air").textContent = "";
}

/**
 * Cards that go on from where others arrive wait for those, unless the two are an exchange.
 * @param {Pass[]} passes
 */
export function fly(passes) {
  if (!isWelcome()) return;
  const duration = part("main").querySelector(".one") ? QUICK_FLIGHT : FLIGHT;
  const ways = passes.map((pass) => [spot(pass.source), spot(pass.target)]);
  passes.forEach((pass, number) => {
    const follows = passes.some((other) => other.target === pass.source && other.source !== pass.target);
    [...pass.cards].slice(0, MOST_CARDS).forEach((face, at) => {
      const card = part("air").appendChild(make("div", "flier face", portrait(face)));
      const [from, to] = ways[number].map(({ x, y }) => `translate(${x}px, ${y}px)`);
      card.dataset.face = face;
      const frames = [
        { transform: `${from} scale(.6)`, opacity: 0 },
        { transform: `${from} rotate(-8deg)`, opacity: 1, offset: 0.12 },
        { transform: `${to} rotate(8deg)`, opacity: 1, offset: 0.88 },
        { transform: `${to} scale(.6)`, opacity: 0 },
      ];
      card.animate(frames, { duration, delay: (follows ? duration : 0) + at * BETWEEN_CARDS, easing: "ease-in-out" }).onfinish = () => card.remove();
    });
  });
}

/** @param {number} end A seat, the pile, or else the middle of the table. */
function spot(end) {
  const wanted = end === PILE ? "#standing .fan" : `#seats [data-seat="${end}"]`;
  const shown = [wanted, "#main .one"].map((one) => document.querySelector(one)).find((one) => one && one.clientWidth);
  const { left, top, width, height } = (shown || part("felt")).getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

export function celebrate() {
  if (!isWelcome()) return;
  for (let at = 0; at < CONFETTI; at++) {
    const scrap = part("air").appendChild(make("i", "confetti"));
    const [x, drift] = [(at * 100) / CONFETTI, Math.random() * 20 - 10];
    scrap.style.background = COLOURS[at % COLOURS.length];
    const transform = [`translate(${x}vw, -5vh) rotate(0deg)`, `translate(${x + drift}vw, 105vh) rotate(${drift * 90}deg)`];
    scrap.animate({ transform, opacity: [1, 1] }, { duration: 2000 + Math.random() * 1500, delay: Math.random() * 900 }).onfinish = () => scrap.remove();
  }
}
