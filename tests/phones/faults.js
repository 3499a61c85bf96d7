/** Draws a screen on the page's lone table, and lists what is clipped, overlaps or is out of reach. */
async (screen) => {
  lone.invite({ ...invite, address: screen.mode ? "" : invite.address });
  lone.draw(screen);
  lone.deafen(0);
  // A picture that comes after the table was fitted must not push anything out.
  await Promise.all([...document.images].filter((one) => !one.complete).map((one) => one.decode()));
  const big = document.documentElement.classList.contains("big");
  const all = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility({ visibilityProperty: true }));
  const name = (one) => `${one.id || one.className || one.tagName} "${one.textContent.slice(0, 24)}"`;
  const TEXTS = ".word, .words, .label, h1, .offer, #recap, #side > p, #invite > p, #invite > small, #pad, .lines b, .lines small";
  const boxOf = (one) => {
    const range = document.createRange();
    range.selectNodeContents(one);
    return (one.matches(".words, h1, #invite > small") && one.textContent.trim() ? range : one).getBoundingClientRect();
  };
  const inside = (a, b) => a.left > b.left - 2 && a.right < b.right + 2 && a.top > b.top - 3 && a.bottom < b.bottom + 3;
  const faults = [];
  const large = document.documentElement.classList.contains("large");
  const inMenu = (one) => !large && one.matches("#own.has-menu .offer, #own.has-menu .offer *");
  // With large text the whole table scrolls, under the slap button and any choices that are pinned.
  const layer = (one) => large && one.closest("#pad, .pinned, #play");
  const things = all(`${TEXTS}, .round, .card, .avatar, .pips, .poster, .code svg, .emblem > *, #seats b`).filter((one) => !one.closest("#door") && !(large && one.closest("h1")));

  for (const one of things) {
    const box = boxOf(one);
    const scrolls = layer(one) && !one.closest("#pad");
    const rooms = [!scrolls && document.body, one.closest(large ? "#felt, #pad, #own" : "#felt, #own, #offers"), big && one.closest("#seats li")].filter(Boolean);
    const cut = one.matches(TEXTS) && one.scrollWidth > one.clientWidth + 1;
    if (cut || (!inMenu(one) && !rooms.every((room) => inside(box, room.getBoundingClientRect())))) faults.push(`clipped: ${name(one)}`);
    const letters = one.matches(TEXTS) && one.textContent.trim() && parseFloat(getComputedStyle(one).fontSize);
    if (letters && letters * devicePixelRatio < (big || one.matches("#offers .offer") ? 10 + 2 * big : 6.5)) faults.push(`too small: ${name(one)}`);
  }

  for (const one of all(".road")) if (one.clientWidth * devicePixelRatio < 120) faults.push(`too small: ${name(one)}`);

  const apart = things.filter((one) => !inMenu(one) && !one.matches(".pile .card, :not(.big) > body #seats b")).map((one) => [one, boxOf(one)]);
  apart.forEach(([one, a], at) => apart.slice(at + 1).forEach(([other, b]) => {
    const shared = Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
    if (shared > (big ? 8 : 4) && !one.contains(other) && layer(one) === layer(other)) faults.push(`${name(one)} overlaps ${name(other)}`);
  }));

  for (const one of large ? all(".has-pad #main .face, .has-pad #main .beats, .has-pad #main .shout") : []) {
    if (!inside(one.getBoundingClientRect(), play.getBoundingClientRect())) faults.push(`out of sight in a race: ${name(one)}`);
  }

  for (const one of big ? [] : all("#table button, header button")) {
    if (inMenu(one) || layer(one)) one.scrollIntoView({ block: large ? "center" : "nearest" });
    const { x, y, width, height } = one.getBoundingClientRect();
    if (Math.min(width, height) * devicePixelRatio < 39.5 || !one.contains(document.elementFromPoint(x + width / 2, y + height / 2))) faults.push(`out of reach: ${name(one)}`);
  }
  offers.scrollTop = play.scrollTop = 0;
  return [...new Set(faults)].slice(0, 4);
}
