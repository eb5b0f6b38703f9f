// Installing, playing with the host gone, and moving to a new release.

import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../scripts/serve.js";
import { PUZZLE, SITE, cell, hintToTheEnd, playOneMove } from "./site.js";

const test = base.extend({
  serviceWorkers: "allow",

  /** A copy of the site, under a sub-path, that a test may change or shut down. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  host: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath("site");
    cpSync(SITE, folder, { recursive: true });
    const host = await serve(folder, { base: "/nineset/" });
    await use({ ...host, folder });
    host.close();
  },
});

async function install(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Changes the page and runs the real build hook over it. */
function publishRelease({ folder }) {
  const index = path.join(folder, "index.html");
  const unfinished = readFileSync(index, "utf8")
    .replace(/<meta (http-equiv="Content-Security-Policy"|name="service-worker")[^>]*>/g, "")
    .replace("<html", '<html data-release="next"');
  writeFileSync(index, unfinished);
  const trunk = {
    TRUNK_PROFILE: "release",
    TRUNK_SOURCE_DIR: process.cwd(),
    TRUNK_STAGING_DIR: folder,
  };
  execFileSync("sh", ["scripts/lib/finish-site.sh"], { env: { ...process.env, ...trunk } });
}

const offer = (page) => page.getByRole("complementary", { name: "New version" });
const release = (page) => page.locator("html[data-release=next]");

test("after one visit, everything works with the host gone @journey", async ({ page, host }) => {
  await install(page, host.url);
  await expect(offer(page)).toHaveCount(0);
  host.close();

  await page.goto(`${host.url}index.html?from=home#p=${PUZZLE}`);
  await expect(cell(page, "r1c1")).toHaveAttribute("data-value", "8");
  const played = await playOneMove(page);
  await hintToTheEnd(page);
  await page.reload();
  await expect(cell(page, played)).toHaveAttribute("data-value", "1");
});

test("a new release waits for a yes, and keeps the game", async ({ page, host }) => {
  await install(page, host.url);
  const played = await playOneMove(page);
  publishRelease(host);

  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(offer(page)).toContainText("A new version is ready.");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await offer(page).getByRole("button", { name: "Later" }).click();
  await expect(offer(page)).toHaveCount(0);

  await page.reload();
  await expect(offer(page)).toBeVisible();
  await expect(release(page)).toHaveCount(0);
  await offer(page).getByRole("button", { name: "Update" }).click();
  await expect(release(page)).toHaveCount(1);
  await expect(cell(page, played)).toHaveAttribute("data-value", "1");
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("updating in one tab does not reload another", async ({ page, context, host }) => {
  await install(page, host.url);
  publishRelease(host);
  const other = await context.newPage();
  await other.goto(host.url);
  await other.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await offer(other).getByRole("button", { name: "Update" }).click();
  await expect(release(other)).toHaveCount(1);

  await expect(release(page)).toHaveCount(0);
  await offer(page).getByRole("button", { name: "Update" }).click();
  await expect(release(page)).toHaveCount(1);
});

test("Chromium finds the app installable", async ({ playwright, launchOptions, host }) => {
  // An ordinary test context is a private window, where nothing can be installed.
  const context = await playwright.chromium.launchPersistentContext("", launchOptions);
  try {
    const page = await context.newPage();
    await install(page, host.url);
    const session = await context.newCDPSession(page);
    expect((await session.send("Page.getAppManifest")).manifest.startUrl).toBe(host.url);
    expect(await session.send("Page.getInstallabilityErrors")).toEqual({
      installabilityErrors: [],
    });
  } finally {
    await context.close();
  }
});
