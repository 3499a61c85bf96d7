/** Tells a browser that could not run main.js what to do. It is ES3, so that any browser can. */

window.onload = function () {
  var message = document.getElementById("old");
  if (!message || document.body.getAttribute("data-view")) return;
  while (document.body.firstChild) document.body.removeChild(document.body.firstChild);
  document.body.appendChild(message).removeAttribute("hidden");
};
