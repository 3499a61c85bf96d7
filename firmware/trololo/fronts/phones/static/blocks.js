/** Draws the vocabulary of `views/blocks.py`. It knows no mode. */

/** @import { Block, Card, Cards, Course, Look } from "./types.js" */

import { art, avatar, backs, picture, poster, portrait, qrCode } from "./art.js";
import { drawing, fill, glued, make } from "./dom.js";
import { coloured, lines } from "./people.js";
import { word } from "./words.js";

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
/** @type {Map<string, [meaning: string, icon: string]>} */
const MARKS = new Map([["✓", ["right", "check"]], ["✗", ["wrong", "cross"]]]);
const IN_ONE_LINE = { hand: 6, other: 8 };

/** @type {WeakMap<Element, Block>} */
const drawnFrom = new WeakMap();

/**
 * What has not changed is left alone, so that only what has changed moves.
 * @param {HTMLElement} area
 * @param {Block[]} blocks
 * @returns {Block[]} Those that are new.
 */
export function show(area, blocks) {
  const old = [...area.children];
  /** @param {(before: Block) => boolean} fits */
  const take = (fits) => {
    const at = old.findIndex((one) => fits(/** @type {Block} */ (drawnFrom.get(one))));
    return at < 0 ? undefined : old.splice(at, 1)[0];
  };
  const same = blocks.map((block) => take((one) => JSON.stringify(one) === JSON.stringify(block)));
  const elements = blocks.map((block, at) => {
    const element = same[at] || draw(block, take((one) => one.kind === block.kind));
    drawnFrom.set(element, block);
    return element;
  });
  for (const child of [...area.children]) if (!elements.includes(child)) child.remove();
  elements.forEach((element, at) => {
    if (area.children[at] !== element) area.insertBefore(element, area.children[at] || null);
  });
  return blocks.filter((_, at) => !same[at]);
}

/**
 * For a screen reader.
 * @param {Block} block
 * @returns {string}
 */
export function inWords(block) {
  switch (block.kind) {
    case "words":
      return block.text;
    case "cards":
      return [block.label, ...(isFaceDown(block) ? [`${word("?")}: ${block.cards.length}`] : block.cards.map(cardInWords))].filter(Boolean).join(", ");
    case "course":
      return block.runners.map((one) => `${word(one.face)} ${one.label} ${one.position}`).join(", ");
    case "lines":
      return block.lines.map((line) => `${line.label} ${line.value}`).join(", ");
    case "posters":
      return block.posters.map((one) => one.title).join(", ");
    case "steps":
      return block.steps.map((one) => one.text).join(" ");
    case "pips":
      return block.face ? `${word("die")}: ${block.face}` : "";
    default:
      return "";
  }
}

/**
 * @param {Block} block
 * @param {Element} [before] The element of the same kind that it replaces.
 * @returns {Element}
 */
function draw(block, before) {
  switch (block.kind) {
    case "words": {
      const bubble = block.face && make("span", "bubble", portrait(block.face));
      const holds = block.who.length ? "names" : /^\d$/.test(block.text) ? "digit" : "";
      return make(block.size === "title" ? "h2" : "p", `words ${block.size} ${holds}`, bubble, faces(block.who), glued(block.text));
    }
    case "cards":
      return cards(block, /** @type {Cards | undefined} */ (before && drawnFrom.get(before)));
    case "course":
      return pictured(course(block, before), block);
    case "lines":
      return lines(block);
    case "pile":
      return make("div", "heap", backs(block.count), make("p", "words note", block.label));
    case "pass":
      return make("i", "pass");
    case "lobby":
      return make("div", "cast", ...[..."ZDTPU"].map(portrait));
    case "posters":
      return make("ul", `posters${block.posters.length > 1 ? " many" : ""}`, ...block.posters.map((one) => (
        make("li", "", poster(one), one.title && make("p", "words", glued(one.title)), one.detail && make("p", "words note", glued(one.detail)))
      )));
    case "steps":
      return make("ol", "steps", ...block.steps.map((step) => (
        make("li", "", make("div", "sketch", ...step.picture.map((one) => draw(one))), make("p", "words", glued(step.text)))
      )));
    case "pips": {
      const lit = PIPS[block.rolling ? 5 : block.face || 0] || [];
      const dots = Array.from({ length: 9 }, (_, at) => make("i", lit.includes(at) ? "lit" : ""));
      const state = block.rolling ? "rolling" : block.face ? "landed" : "idle";
      return pictured(make("div", `pips ${state}`, ...dots), block);
    }
    case "emblem":
      return make("div", "emblem", block.art === "trophy" ? picture(block.art) : art(block.art));
    case "code":
      return qrCode(block.rows);
  }
}

/** @param {Look[]} looks Those whom some words name. */
export function faces(looks) {
  return looks.length ? make("span", "who", ...looks.map(avatar)) : "";
}

/**
 * @param {Element} element
 * @param {Block} block
 */
function pictured(element, block) {
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", inWords(block) || word("die"));
  return element;
}

/**
 * @param {Cards} block
 * @param {Cards} [before]
 */
function cards(block, before) {
  const had = before ? before.cards.map((one) => one.face) : [];
  const row = make("div", `cards ${block.shape} ${block.motion}${block.cards.length > IN_ONE_LINE[block.shape === "hand" ? "hand" : "other"] ? " many" : ""}`);
  row.classList.toggle("to-tap", block.cards.some((one) => one.tap !== null));
  row.classList.toggle("two-rows", block.cards.length === 5 || block.cards.length === 6);
  row.classList.toggle("owned", block.cards.some((one) => one.who.length));
  row.classList.toggle("six", block.cards.length === 6);
  row.classList.toggle("backs", block.cards.some((one) => one.face === "?"));
  row.style.setProperty("--n", String(block.cards.length));
  row.style.setProperty("--across", String(block.cards.length > 3 ? Math.ceil(block.cards.length / 2) : block.cards.length));
  block.cards.forEach((one, at) => {
    const element = card(one, block.label);
    const known = had.indexOf(one.face);
    if (known < 0) element.classList.toggle("new", !block.motion);
    else had.splice(known, 1);
    if (block.motion === "turn") element.children[0].append(make("span", "cover", portrait("?")));
    element.style.setProperty("--at", String(at));
    row.append(element);
  });
  return make("div", `spread of-${block.shape} of-${block.motion}`, block.label && make("p", "words note", faces(block.who), make("span", block.shape === "strip" && block.who.length ? "label" : "", glued(block.label))), row);
}

/**
 * @param {Card} one
 * @param {string} row The label of its row, which says what a tap on it does.
 */
function card(one, row) {
  const face = make("span", "face", portrait(one.face));
  face.dataset.face = one.face;
  if (one.face !== "?") face.append(drawing("0 0 100 30", "text", { x: "50", y: "20" }, word(one.face)));
  const element = make(one.tap === null ? "div" : "button", one.marked ? "card marked" : "card", face);
  element.classList.toggle("wrong", one.wrong);
  if (one.wrong) face.append(art("cross"));
  if (one.who.length) coloured(element, one.who[0]).append(faces(one.who));
  const labels = one.label.split("\n").map((line) => mark(line) || make("span", "label", line));
  if (one.label) element.append(...labels);
  if (one.beats) element.append(make("span", "beats", ...[...one.beats].map(portrait)));
  if (one.tap === null) element.setAttribute("role", "img");
  else element.dataset.tap = String(one.tap);
  element.setAttribute("aria-label", one.tap !== null && row ? `${row}: ${cardInWords(one)}` : cardInWords(one));
  return element;
}

/**
 * ✓ and ✗ are drawn large, each in its own colour. Any other text gives nothing.
 * @param {string} text
 */
function mark(text) {
  const known = MARKS.get(text);
  return known && make("span", `mark ${known[0]}`, art(known[1]), make("span", "unseen", word(known[0])));
}

/** @param {Cards} block */
function isFaceDown({ cards }) {
  return cards.length > 1 && cards.every((one) => one.face === "?" && !one.marked);
}

/** @param {Card} one */
function cardInWords(one) {
  const beats = one.beats && `${word("beats")} ${[...one.beats].map(word).join(", ")}`;
  const known = MARKS.get(one.label);
  return [known ? word(known[0]) : one.label, one.wrong && !known && word("wrong"), word(one.face), beats, one.marked && word("chosen")].filter(Boolean).join(" ");
}

/**
 * The lanes are kept from one picture to the next, so that the runners slide.
 * @param {Course} block
 * @param {Element} [before]
 */
function course(block, before) {
  const lanes = () => block.runners.map((one) => make("div", "lane", make("span", "owner"), make("div", "road", make("i"), portrait(one.face))));
  const element = before && before.children.length === block.runners.length ? before : make("div", "course", ...lanes());
  block.runners.forEach((one, at) => {
    const lane = /** @type {HTMLElement} */ (element.children[at]);
    lane.classList.toggle("marked", one.marked);
    lane.dataset.face = one.face;
    lane.classList.toggle("running", element === before && lane.style.getPropertyValue("--at") !== String(one.position));
    lane.dataset.colour = one.look ? one.look[1] : "";
    fill(lane.children[0], one.look ? [avatar(one.look)] : []);
    lane.style.setProperty("--places", String(block.length + 1));
    lane.style.setProperty("--at", String(one.position));
    lane.style.setProperty("--floor", String(one.floor));
  });
  return element;
}
