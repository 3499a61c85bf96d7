/** Makes a touch screen act as a game's: a resting thumb stops no tap, and a long press opens no menu. */

const TAP = { time: 500, reach: 12 };

/** @type {{ touch: Touch, at: number } | null} The latest finger, if it came down beside another. */
let second = null;

document.addEventListener("touchstart", (event) => {
  second = event.touches.length > 1 ? { touch: event.changedTouches[0], at: event.timeStamp } : null;
});

// Browsers send no click while another finger is down, so the page sends it.
document.addEventListener("touchend", (event) => {
  const start = second;
  const end = start && Array.from(event.changedTouches).find((one) => one.identifier === start.touch.identifier);
  if (!start || !end) return;
  const { clientX, clientY, target } = end;
  const moved = Math.hypot(clientX - start.touch.clientX, clientY - start.touch.clientY);
  if (moved > TAP.reach || event.timeStamp - start.at > TAP.time) return;
  if (event.cancelable) event.preventDefault();
  target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
});

document.addEventListener("contextmenu", (event) => {
  if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
});

// Safari before 16 ignores `overscroll-behavior`, and reloads a page that is pulled down.
document.addEventListener("touchmove", (event) => {
  const scrolls = event.composedPath().some((one) => one instanceof HTMLElement && canScroll(one));
  if (!scrolls && event.cancelable && event.touches.length === 1 && !isZoomed()) event.preventDefault();
}, { passive: false });

/** @param {HTMLElement} element */
function canScroll(element) {
  return element.scrollHeight > element.clientHeight && getComputedStyle(element).overflowY === "auto";
}

function isZoomed() {
  return window.visualViewport !== null && window.visualViewport.scale > 1.01;
}
