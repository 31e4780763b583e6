// The parts of page.html, and the notice that is shown over the game.

const NOTICE_TIME = 7000;
let noticeTimer = 0;

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export const page = element("page");
export const canvas = /** @type {HTMLCanvasElement} */ (element("screen"));

/**
 * Tell the player something, for a few seconds or for good.
 * @param {string} text
 */
export function notify(text, lasting = false) {
  const notice = element("notice");
  notice.textContent = text;
  clearTimeout(noticeTimer);
  if (!lasting) noticeTimer = setTimeout(() => notice.replaceChildren(), NOTICE_TIME);
}
