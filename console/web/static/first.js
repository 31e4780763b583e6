// Runs before all else, in any browser, so it is written in the JavaScript of 2009.

(function () {
  /** @param {number} count */
  function zeros(count) {
    var list = [];
    while (list.length < count) list.push(0);
    return list;
  }

  // As in PICO-8's pages. A script of the author's may have made them already.
  window.pico8_gpio = window.pico8_gpio || zeros(128);
  window.pico8_buttons = window.pico8_buttons || zeros(8);

  // Every browser with the last two also has the syntax and the CSS of the other files.
  if (!window.WebAssembly || !window.DecompressionStream || !Object.hasOwn) {
    var page = /** @type {HTMLElement} */ (document.getElementById("page"));
    var notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
    page.setAttribute("data-state", "failed");
    notice.textContent =
      "This browser cannot run the game. It needs WebAssembly, and a browser from 2023 or later.";
  }
})();
