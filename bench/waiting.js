/**
 * The page's own time at which a selector first matches, after pressing the button with this text.
 * @param {import("@playwright/test").Page} page
 * @param {string} selector
 * @param {string} [pressed] without it, the time counts from the start of loading
 */
export function timeUntil(page, selector, pressed) {
  return page.evaluate(async ([wanted, label]) => {
    const buttons = [...document.querySelectorAll("button")];
    const start = label ? performance.now() : 0;
    buttons.find((button) => button.textContent === label)?.click();
    while (!document.querySelector(wanted)) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  }, /** @type {[string, string | undefined]} */ ([selector, pressed]));
}
