// Puzzle sheets, from the choices to the paper and back by their codes.

import { EASY, ESCARGOT, MEDIUM, button, expect, expectAccessible } from "./helpers.js";
import { expectBoard, fromMenu, open, paste, test, type } from "./helpers.js";
import { codesOnPaper, pageTexts } from "./paper.js";

const status = (page) => page.getByRole("dialog").getByRole("status");
const withZeros = (puzzle) => puzzle.replaceAll(".", "0");

async function save(page) {
  const download = page.waitForEvent("download");
  await button(page, "Save PDF").click();
  const file = test.info().outputPath("sheet.pdf");
  await (await download).saveAs(file);
  return file;
}

test("a collection is printed, and its codes open its puzzles", async ({ page, baseURL }) => {
  await open(page, MEDIUM);
  await paste(page, [EASY, EASY.slice(1), ESCARGOT].join("\n"));
  await button(page, "Make a sheet").click();
  await page.getByLabel("Title").fill("<b>Année</b> 数");
  await button(page, "6").last().click();
  await expect(status(page)).toHaveText("2 puzzles on 2 pages");
  await expect(page.getByRole("alert")).toContainText(/1 unreadable puzzle.*printed as □: 数/);
  await button(page, "Next page").click();
  await expect(page.getByRole("img", { name: "Page 2 of 2" })).toHaveJSProperty("complete", true);
  await expectAccessible(page, "sheets");

  const pdf = await save(page);
  const [front, back] = pageTexts(pdf);
  expect(front).toMatch(/<b>Année<\/b> □[^]*Easy.*Monster/);
  expect(back).toContain("Answers");
  const links = codesOnPaper(pdf, 1).sort();
  expect(links).toEqual([ESCARGOT, EASY].map((puzzle) => `${baseURL}#p=${withZeros(puzzle)}`));
  for (const link of links) {
    await page.goto(link);
    await expectBoard(page, link.slice(-81).replaceAll("0", "."));
  }
});

test("a sheet's PDF opens again in the Solver, without its answers", async ({ page }) => {
  await open(page, ESCARGOT);
  await paste(page, [EASY, MEDIUM].join("\n"));
  await button(page, "Make a sheet").click();
  await expect(status(page)).toHaveText("2 puzzles on 2 pages");
  const pdf = await save(page);
  await page.keyboard.press("Escape");

  await fromMenu(page, "Solver");
  await page.getByLabel("File", { exact: true }).setInputFiles(pdf);
  const listed = page.getByRole("dialog", { name: "Choose a puzzle" }).getByRole("listitem");
  await expect(listed).toHaveCount(2, { timeout: 60_000 });
  await listed.last().getByRole("button").click();
  await expectBoard(page, MEDIUM);
});

test("new puzzles can be cancelled, and the game goes on paper as it stands", async ({ page }) => {
  await open(page, MEDIUM);
  await type(page, "r1c3", "4");
  await fromMenu(page, "Puzzle sheets");
  await expect(status(page)).toHaveText("12 puzzles on 4 pages");
  await button(page, "Extreme").click();
  await page.getByLabel("How many").fill("2000");
  await expect(page.getByRole("progressbar", { name: "Making the puzzles" })).toBeVisible();
  await button(page, "Cancel").click();
  await expect(status(page)).toHaveText("Cancelled.");

  await button(page, "This game").click();
  await page.getByRole("switch", { name: "With my progress" }).check();
  const [link] = codesOnPaper(await save(page), 1);
  expect(link).toContain(`#p=${withZeros(MEDIUM)}&at=14`);
});

test("a lesson has a worksheet, once the writer can be had", async ({ page }) => {
  await page.route("**/optional/sheets*.wasm", (route) => route.abort());
  await page.goto("./#learn=x-wing");
  await button(page, "Worksheet").click();
  await expect(status(page)).toContainText("The sheet writer could not start");
  await page.unrouteAll();
  await button(page, "Try again").click();
  const [front, ...backs] = pageTexts(await save(page));
  expect(front).toMatch(/Find\s+it\s+in\s+each\s+position/);
  expect(backs.join("").match(/\d\. X-wing/gi)).toHaveLength(4);
});
