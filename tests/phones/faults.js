/** Draws a screen on the page's lone table, and lists what is clipped, overlaps or is out of reach. */
async (screen) => {
  lone.invite({ ...invite, address: screen.mode ? "" : invite.address });
  lone.draw(screen);
  lone.deafen(0);
  // A picture that comes after the table was fitted must not push anything out.
  await Promise.all([...document.images].filter((one) => !one.complete).map((one) => one.decode()));
  const [big, large] = ["big", "large"].map((one) => document.documentElement.classList.contains(one));
  const isShown = (one) => one.checkVisibility({ visibilityProperty: true });
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const faults = [];
  const note = (fault, one) => faults.push(`${fault}: ${name(one)}`);
  const name = (one) => `${one.id || one.getAttribute("class") || one.tagName} "${one.textContent.slice(0, 24)}"`;
  const TEXTS = ".word, .words, .label, h1, .offer, #recap, #side > p, #invite > p, #invite > small, #pad, .lines b, .lines small";
  const boxOf = (one) => {
    const range = document.createRange();
    range.selectNodeContents(one);
    return (one.matches(".words, h1, #invite > small") && one.textContent.trim() ? range : one).getBoundingClientRect();
  };
  const inside = (a, b) => a.left > b.left - 2 && a.right < b.right + 2 && a.top > b.top - 3 && a.bottom < b.bottom + 3;
  const shared = (a, b) => Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
  const inMenu = (one) => !large && one.matches("#own.has-menu .offer, #own.has-menu .offer *");
  // With large text the whole table scrolls, under the slap button and any choices that are pinned.
  const layer = (one) => large && one.closest("#pad, .pinned, #play");
  const things = all(`${TEXTS}, .round, .card, .avatar, .pips, .poster, .code svg, .emblem > *, #seats b`).filter((one) => !one.closest("#door") && !(large && one.closest("h1")));
  /** The size of the smallest letters that can be read, in the screen's pixels: 13 on a 720p TV. */
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const least = big ? rem * 0.405 : 7.9;

  for (const one of things) {
    const box = boxOf(one);
    const scrolls = layer(one) && !one.closest("#pad");
    const rooms = [!scrolls && document.body, one.closest(`#felt, #offers, ${large ? "#pad, #hand" : "#own"}`), big && one.closest("#seats li, #standing")].filter(Boolean);
    const cut = one.matches(TEXTS) && one.scrollWidth > one.clientWidth + 1;
    if (cut || (!inMenu(one) && !rooms.every((room) => inside(box, room.getBoundingClientRect())))) note("clipped", one);
    if (big && Math.min(box.top, box.left, innerWidth - box.right, innerHeight - box.bottom) < rem / 4) note("on the TV's edge", one);
    if (!one.matches(TEXTS) || !one.textContent.trim()) continue;
    if (parseFloat(getComputedStyle(one).fontSize) * devicePixelRatio < (one.matches("#offers .offer") ? 10 : least)) note("too small", one);
    if (one.getBoundingClientRect().width < one.offsetWidth * 0.55) note("too narrow", one);
  }

  for (const one of all(".road")) if (one.clientWidth * devicePixelRatio < 180) note("too small", one);

  for (const one of all(".face text")) {
    if (parseFloat(getComputedStyle(one).fontSize) * one.getScreenCTM().a * devicePixelRatio < least * 0.88) note("too small", one);
    if (!inside(one.getBoundingClientRect(), one.parentElement.getBoundingClientRect()) || one.closest(".pile")) note("clipped", one);
  }

  // Only a phone's two rows of everybody's avatars go without their names.
  for (const one of document.querySelectorAll("#table .label")) {
    if (isShown(one.parentElement) && !things.includes(one) && (big || !one.closest("#seats, .roll"))) note("missing", one);
  }
  for (const one of large ? [] : all("#table .words, #recap, .offer")) {
    const walker = document.createTreeWalker(one, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      for (const seat of screen.seats.filter((seat) => !seat.bot && walker.currentNode.data.includes(seat.name))) {
        const [range, at] = [document.createRange(), walker.currentNode.data.indexOf(seat.name)];
        range.setStart(walker.currentNode, at);
        range.setEnd(walker.currentNode, at + seat.name.length);
        if (range.getClientRects().length > 1) note(`${seat.name} is split`, one);
      }
    }
  }

  const apart = things.filter((one) => !inMenu(one) && !one.matches(".pile .card, :not(.big) > body #seats b")).map((one) => [one, boxOf(one)]);
  apart.forEach(([one, a], at) => apart.slice(at + 1).forEach(([other, b]) => {
    if (shared(a, b) > (big ? 8 : 4) && !one.contains(other) && layer(one) === layer(other)) note(`${name(one)} overlaps`, other);
  }));

  for (const one of large ? all(".has-pad #main > *, .has-pad #offers .offer") : []) {
    const covers = all(".pinned").some((pinned) => !pinned.contains(one) && shared(pinned.getBoundingClientRect(), boxOf(one)) > 4);
    if (covers || !inside(boxOf(one), play.getBoundingClientRect())) note("out of sight in a race", one);
  }

  const scroller = large ? play : offers;
  const hidden = scroller.scrollHeight - scroller.clientHeight;
  const hinted = large ? isShown(more) : getComputedStyle(offers, "::after").content !== "none";
  if (!big && hidden > 6 && !hinted) note("nothing says that it scrolls", scroller);

  for (const one of big ? [] : all("#table button, header button")) {
    if (inMenu(one) || layer(one)) one.scrollIntoView({ block: large ? "center" : "nearest" });
    const { x, y, width, height } = one.getBoundingClientRect();
    if (Math.min(width, height) * devicePixelRatio < 39.5 || !one.contains(document.elementFromPoint(x + width / 2, y + height / 2))) note("out of reach", one);
  }
  offers.scrollTop = play.scrollTop = 0;
  return [...new Set(faults)].slice(0, 4);
}
