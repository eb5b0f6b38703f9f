// What a lifetime of games costs the page, beside the same page with none.

import { oldBackup, oldGames } from "../scripts/old-saves.js";
import { withBrowser } from "./browser.js";
import { ratio, table } from "./measure.js";
import { timeUntil } from "./waiting.js";

/** @typedef {import("@playwright/test").Page} Page */

const GAMES = 10_000;

/**
 * @param {Page} page
 * @param {string} url
 * @param {boolean} hasGames
 */
async function visit(page, url, hasGames) {
  await page.goto("about:blank");
  await page.goto(url, { waitUntil: "commit" });
  const times = [await timeUntil(page, "[data-cell].given")];
  await page.waitForTimeout(3_000);
  const lastGame = `.games li:nth-child(${hasGames ? 30 : 1})`;
  for (const [name, selector] of Object.entries({
    "My games": lastGame,
    Statistics: ".statistics",
  })) {
    await page.getByRole("button", { name: "Menu" }).click();
    times.push(await timeUntil(page, selector, name));
    await page.keyboard.press("Escape");
  }
  return times;
}

/**
 * @param {Page} page
 * @param {string} url
 */
async function restoreAll(page, url) {
  const buffer = Buffer.from(oldBackup(oldGames(GAMES)));
  await page.goto(url);
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "My games" }).click();
  const start = Date.now();
  await page
    .getByLabel("Restore a backup")
    .setInputFiles({ name: "a", mimeType: "text/plain", buffer });
  await page.getByText("games restored").waitFor({ timeout: 600_000 });
  return `Restoring them, ${(buffer.length / 1e6).toFixed(0)} MB, took ${((Date.now() - start) / 1000).toFixed(1)} s.`;
}

/** @param {{ rounds: number }} options */
export async function saves({ rounds }) {
  await withBrowser(process.env.NINESET_SITE ?? "dist", async (browser, url) => {
    const [empty, full] = [await browser.newPage(), await browser.newPage()];
    const restoring = await restoreAll(full, url);
    /** @type {{ none: number[], all: number[] }[]} */
    const runs = [];
    for (let round = 0; round <= rounds; round++) {
      runs.push({
        none: await visit(empty, url, false),
        all: await visit(full, url, true),
      });
    }
    const row = table("Saved games, milliseconds", ["Until", "None", "10,000", "Slower by"]);
    ["The first board", "My games", "Statistics"].forEach((name, index) => {
      const none = Math.min(...runs.map((run) => run.none[index] ?? Infinity));
      const all = Math.min(...runs.map((run) => run.all[index] ?? Infinity));
      row(name, none, all, ratio(all, none));
    });
    console.log(`\n${restoring}`);
  });
}
