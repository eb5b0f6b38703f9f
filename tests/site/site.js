// What the specs of the built site share.

import { readdirSync } from "node:fs";
import path from "node:path";
import { expect } from "@playwright/test";

export const SITE = path.resolve(process.env.NINESET_SITE ?? "dist");

/** Arto Inkala's puzzle of 2012. */
export const PUZZLE =
  "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/** Every file of the site, relative to its top. */
export function siteFiles() {
  return readdirSync(SITE, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(SITE, path.join(entry.parentPath, entry.name)));
}

export const cell = (page, name) => page.locator(`[role=gridcell][data-cell=${name}]`);

/** Waits for a puzzle, enters a 1 in its first blank cell, and gives that cell's name. */
export async function playOneMove(page) {
  await expect(page.locator('[role=gridcell]:not([data-value=""])').first()).toBeVisible();
  const name = await page
    .locator('[role=gridcell][data-value=""]')
    .first()
    .getAttribute("data-cell");
  await cell(page, name).click();
  await page.keyboard.press("Digit1");
  await expect(cell(page, name)).toHaveAttribute("data-value", "1");
  return name;
}

/** Takes a hint to its last stage, which only the worker can supply. */
export async function hintToTheEnd(page) {
  const apply = page.getByRole("button", { name: "Apply", exact: true });
  await expect(async () => {
    await page.getByRole("button", { name: "Hint", exact: true }).click();
    await expect(apply).toBeEnabled({ timeout: 300 });
  }).toPass({ intervals: [0], timeout: 60_000 });
}
