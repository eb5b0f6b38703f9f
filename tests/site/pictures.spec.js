// The picture reader in the installed app: offline, and as the target of a share.

import { expect } from "@playwright/test";
import { EASY, expectBoard, fromMenu } from "../helpers.js";
import { screenshot } from "../pictures.js";
import { test } from "./site.js";

test.use({ serviceWorkers: "allow" });

test("after one use, a shared picture is read with the host gone", async ({ page, host }) => {
  await page.goto(host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const file = await screenshot(page, [{ givens: EASY }]);
  await fromMenu(page, "Scan a picture");
  await page.getByLabel("Choose a picture").setInputFiles(file);
  await expect(page.getByText("Ready to play")).toBeVisible({ timeout: 60_000 });
  const isKept = async () => Boolean(await caches.match("optional/scan_bg.wasm"));
  await expect.poll(() => page.evaluate(isKept)).toBe(true);
  const manifest = await (await page.request.get(`${host.url}manifest.webmanifest`)).json();
  host.close();

  // A share is a form that the system posts, as the manifest describes it.
  const { action, method, enctype, params } = manifest.share_target;
  await page.goto("about:blank");
  await page.setContent(`<form action="${host.url}${action}" method="${method}" enctype="${enctype}">
    <input type="file" name="${params.files[0].name}"><button>Share</button></form>`);
  await page.locator("input").setInputFiles(file);
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.getByText("Ready to play")).toBeVisible({ timeout: 60_000 });
  await page.getByRole("dialog").getByRole("button", { name: "Play", exact: true }).click();
  await expectBoard(page, EASY);
  expect(page.url()).not.toContain("shared");
  expect(await page.evaluate(() => caches.has("nineset-shared"))).toBe(false);
});
