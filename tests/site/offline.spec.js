// Installing, playing with the host gone, and moving to a new release.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { EASY, board, expectBoard, type } from "../helpers.js";
import { playAWeek } from "../mornings.js";
import { PUZZLE, SITE, button, cell, cutOff, hintToTheEnd, playOneMove } from "./site.js";
import { releasedSite, test } from "./site.js";

test.use({ serviceWorkers: "allow" });

async function install(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Changes the page and the worker, and runs the real build hook over them. */
function publishRelease({ folder }) {
  writeFileSync(path.join(folder, "worker.js"), "\n// next", { flag: "a" });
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
const copyNotice = (page) => page.getByRole("complementary", { name: "Offline copy" });
const comeBack = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
const dropCaches = (page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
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

  await comeBack(page);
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
  await comeBack(other);
  await offer(other).getByRole("button", { name: "Update" }).click();
  await expect(release(other)).toHaveCount(1);

  await expect(release(page)).toHaveCount(0);
  await offer(page).getByRole("button", { name: "Update" }).click();
  await expect(release(page)).toHaveCount(1);
});

test("the last release updates to this one in the middle of a game", async ({ page, host }) => {
  const publish = (site) => {
    rmSync(host.folder, { recursive: true });
    cpSync(site, host.folder, { recursive: true });
  };
  publish(releasedSite());
  await install(page, `${host.url}#p=${EASY}`);
  await type(page, "r1c2", "4");
  await type(page, "r1c4", "Shift+Digit6", "Shift+Digit8", "Control+z");
  const played = await board(page);

  publish(SITE);
  await comeBack(page);
  await offer(page).getByRole("button", { name: "Update" }).click();
  await expect(page.locator("meta[name=service-worker][data-version]")).toHaveCount(1);
  await expectBoard(page, played);
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);

  host.close();
  await page.reload();
  await expect(cell(page, "r1c4")).toHaveAttribute("data-candidates", "6");
  await button(page, "Redo").click();
  await expect(cell(page, "r1c4")).toHaveAttribute("data-candidates", "68");
  await hintToTheEnd(page);
});

test("a tab that still runs the last release loses no move", async ({ page, context, host }) => {
  // Without a service worker each tab keeps the release that it loaded.
  await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
  cpSync(releasedSite(), path.join(host.folder, "old"), { recursive: true });
  await page.goto(`${host.url}old/#p=${EASY}`);
  await type(page, "r1c2", "8");
  const today = await context.newPage();
  await today.goto(`${host.url}#p=${EASY}`);
  await expectBoard(today, `28${EASY.slice(2)}`);
  await today.waitForFunction((key) => !(key in localStorage), `nineset.game.${EASY}`);

  await type(page, "r1c4", "6");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expectBoard(today, `2856${EASY.slice(4)}`);
});

test("a week of mornings, the last five of them offline", async ({ page, host }) => {
  test.slow();
  await playAWeek(page, host.url, async (day) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    if (day === 3) host.close();
  });
});

test("Update waits while the page holds unsaved moves", async ({ page, host }) => {
  await install(page, host.url);
  publishRelease(host);
  await comeBack(page);
  await page.evaluate(() => {
    addEventListener("nineset:leaving", (event) => event.preventDefault(), { once: true });
  });
  await button(page, "Update").click();
  const isWaiting = async () => Boolean((await navigator.serviceWorker.ready).waiting);
  await playOneMove(page);
  expect(await page.evaluate(isWaiting)).toBe(true);
  await expect(release(page)).toHaveCount(0);

  await button(page, "Update").click();
  await expect(release(page)).toHaveCount(1);
});

test("the offer covers neither the menu nor the board", async ({ page, host }) => {
  await install(page, host.url);
  publishRelease(host);
  await comeBack(page);
  await expect(offer(page)).toContainText("ready");
  const apart = (a, b) => a.x + a.width <= b.x || b.x + b.width <= a.x || a.y + a.height <= b.y;
  for (const size of ["320x568", "390x844", "540x600", "667x340", "844x390", "1280x800"]) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    const bar = await offer(page).boundingBox();
    expect(bar.x, size).toBeGreaterThanOrEqual(0);
    for (const part of [button(page, "Menu"), page.getByRole("grid")]) {
      expect(apart(bar, await part.boundingBox()), `${part} at ${size}`).toBe(true);
    }
  }
});

for (const file of [/^worker\.js$/, /^index\.html$/]) {
  test(`an update whose ${file} is cut off is refused until it is whole`, async ({
    page,
    host,
  }) => {
    await install(page, host.url);
    publishRelease(host);
    const mend = cutOff(host, file);
    await comeBack(page);
    await expect(offer(page)).toContainText("did not download whole");

    mend();
    await button(page, "Try again").click();
    await button(page, "Update").click();
    await expect(release(page)).toHaveCount(1);
    host.close();
    await page.reload();
    await hintToTheEnd(page);
  });
}

test("a first copy that cannot be stored is tried again", async ({ page, host }) => {
  const mend = cutOff(host, /icon-512/);
  await page.goto(host.url);
  await expect(copyNotice(page)).toContainText("could not be stored");
  mend();
  await button(page, "Try again").click();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await expect(copyNotice(page)).toHaveCount(0);
});

test("a copy that the browser dropped is stored again", async ({ page, host }) => {
  await install(page, host.url);
  await dropCaches(page);
  await page.reload();
  await expect(copyNotice(page)).toContainText("stored again");

  host.close();
  await page.reload();
  await hintToTheEnd(page);
  await expect(copyNotice(page)).toHaveCount(0);

  await dropCaches(page);
  await page.reload();
  await expect(page.locator("body")).toContainText("the browser has cleared its offline copy");
});

test("an optional file is stored on first use, if whole, and from then on", async ({
  page,
  host,
}) => {
  const publishPart = (text) => {
    mkdirSync(path.join(host.folder, "optional"), { recursive: true });
    writeFileSync(path.join(host.folder, "optional/part.txt"), text);
    publishRelease(host);
  };
  const use = () => page.evaluate(async () => (await fetch("optional/part.txt")).text());
  const stored = () => page.evaluate(async () => (await caches.match("optional/part.txt"))?.text());
  publishPart("first!");
  await install(page, host.url);
  expect(await stored()).toBeUndefined();

  const mend = cutOff(host, /part\.txt/);
  expect(await use()).toBe("fir");
  mend();
  expect(await use()).toBe("first!");
  await expect.poll(stored).toBe("first!");

  publishPart("second");
  await comeBack(page);
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  host.close();
  expect(await use()).toBe("second");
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
