// A browser that cannot run the app is told why.

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { playOneMove } from "./site.js";

test("without WebAssembly", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("It needs WebAssembly");
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  }
});

test("without SIMD", async ({ page }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("SIMD");
});

test("a failed download can be tried again", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("did not load");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await playOneMove(page);
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test("without JavaScript", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("body")).toContainText("JavaScript", { useInnerText: true });
  });
});
