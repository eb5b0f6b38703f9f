// A browser that cannot run the app is told why.

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";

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

for (const feature of ["light-dark(", "round(", ":has("]) {
  test(`without ${feature}) in CSS`, async ({ page }) => {
    await page.addInitScript((lacking) => {
      CSS.supports = (...query) => !query.join().includes(lacking);
    }, feature);
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("It needs a newer browser. Chrome or Edge");
  });
}

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test("without JavaScript", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("body")).toContainText("JavaScript", { useInnerText: true });
  });
});
