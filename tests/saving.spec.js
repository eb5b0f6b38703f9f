import { EASY, MEDIUM, board, button, cell, expect, expectBoard, explanation } from "./helpers.js";
import { fromMenu, open, reachReasoning, test, type } from "./helpers.js";

const KEY = `nineset.game.${EASY}`;
const value = (page, name, digit) => expect(cell(page, name)).toHaveAttribute("data-value", digit);

test("notes and the undo history survive a reload @journey", async ({ page }) => {
  await open(page, EASY);
  await type(page, "r1c2", "4");
  await type(page, "r1c4", "Shift+Digit6", "Shift+Digit8", "Control+z");
  await page.reload();
  await expect(cell(page, "r1c4")).toHaveAttribute("data-candidates", "6");
  await button(page, "Redo").click();
  await expect(cell(page, "r1c4")).toHaveAttribute("data-candidates", "68");
  for (let move = 0; move < 3; move++) await button(page, "Undo").click();
  await expectBoard(page, EASY);
});

test("tabs stay in step, and a link opens beside the game @journey", async ({ page, context }) => {
  await open(page, EASY);
  const other = await context.newPage();
  await open(other, EASY);
  await Promise.all([type(page, "r1c2", "4"), type(other, "r1c4", "8")]);
  await value(page, "r1c4", "8");
  await value(other, "r1c2", "4");

  await open(other, MEDIUM);
  await type(other, "r1c3", "2");
  await type(page, "r9c1", "3");
  const played = await board(page);
  await page.reload();
  await expectBoard(page, played);
  await fromMenu(page, "My games");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(2);
  await page.getByRole("dialog").getByRole("listitem").last().getByRole("button").first().click();
  await value(page, "r1c3", "2");
  await open(page, EASY);
  await expectBoard(page, played);
});

for (const [fault, script] of Object.entries({
  full: () => {
    for (let size = 1 << 22, piece = 0; size >= 1; piece++) {
      try {
        localStorage.setItem(`filler${piece}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
  blocks: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
})) {
  test(`storage that is refused (${fault}) gives a notice and a playable game`, async ({
    page,
  }) => {
    await page.addInitScript(script);
    await open(page, EASY);
    await type(page, "r1c2", "4");
    await value(page, "r1c2", "4");
    await expect(page.getByRole("alert")).toContainText(fault);
    await expect(button(page, "Save a backup")).toBeVisible();
  });
}

test("a newer save is left alone until the player sets it aside", async ({ page }) => {
  await open(page, MEDIUM);
  await page.evaluate((key) => localStorage.setItem(key, "99:future"), KEY);
  await fromMenu(page, "My games");
  await expect(page.getByRole("status")).toContainText("not listed");
  await open(page, EASY);
  await type(page, "r1c2", "4");
  await expect(page.getByRole("alert")).toContainText("newer release");
  expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe("99:future");
  await button(page, "Set it aside and save anew").click();
  await page.reload();
  await value(page, "r1c2", "4");
  expect(await page.evaluate(() => Object.values(localStorage))).toContain("99:future");
});

test("a backup brings games and settings to an empty browser", async ({ page }) => {
  await open(page, EASY);
  await type(page, "r1c2", "4");
  await fromMenu(page, "Settings");
  await button(page, "Dark").click();
  await page.keyboard.press("Escape");
  await open(page, MEDIUM);
  await fromMenu(page, "My games");
  const download = page.waitForEvent("download");
  await button(page, "Save a backup").click();
  const file = await (await download).path();

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await fromMenu(page, "My games");
  const picker = page.getByLabel("Restore a backup");
  await picker.setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(EASY) });
  await expect(page.getByRole("status")).toHaveText("That file is not a Nineset backup.");
  await picker.setInputFiles(file);
  await expect(page.getByRole("status")).toHaveText("Restored 2 games.");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await open(page, EASY);
  await value(page, "r1c2", "4");
});

test("a crashed worker restarts, and one that cannot says so", async ({ page }) => {
  let crashes = Infinity;
  await page.route("**/worker_loader.js", (route) =>
    crashes-- > 0
      ? route.fulfill({ contentType: "text/javascript", body: "throw new Error('on purpose')" })
      : route.continue(),
  );
  await open(page, EASY);
  await button(page, "Hint").click();
  await expect(explanation(page)).toContainText("The solver stopped");
  crashes = 1;
  await button(page, "Try again").click();
  await expect(explanation(page)).toContainText("Where to look");

  await button(page, "Close").click();
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      globalThis.postMessage = () => {
        setTimeout(() => {
          throw new Error("on purpose");
        });
      };
    });
  }
  await reachReasoning(page);
});
