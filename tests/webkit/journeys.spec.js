// The main journeys in WebKit, the engine of Safari. `scripts/test webkit` runs them.

import { test as base, expect } from "@playwright/test";
import { serve } from "../../scripts/serve.js";
import { EASY, ESCARGOT, nearlySolved, solve } from "../helpers.js";
import { SITE } from "../site/site.js";
import { launch } from "./driver.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  host: async ({}, use) => {
    const host = await serve(SITE);
    await use(host);
    host.close();
  },
  webkit: async ({ baseURL }, use, { parallelIndex }) => {
    const webkit = await launch(Number(new URL(baseURL).port) + 1 + parallelIndex);
    await use(webkit);
    await webkit.close();
  },
});

const expectBoard = (webkit, line) => {
  const read = () =>
    Array.from(document.querySelectorAll("[data-cell]"), (cell) => cell.dataset.value || ".");
  return expect.poll(async () => (await webkit.evaluate(read)).join("")).toBe(line);
};

const expectText = (webkit, text) =>
  expect.poll(() => webkit.evaluate(() => document.body.innerText)).toContain(text);

test("a game is played, kept over a reload, finished and reviewed", async ({ webkit, host }) => {
  const [puzzle, solution] = [nearlySolved(EASY, 2), solve(EASY)];
  await webkit.goto(`${host.url}#p=${puzzle}`);
  await webkit.pick("r1c2");
  await webkit.type(solution[1]);
  await webkit.reload();
  await expectBoard(webkit, puzzle.replace(".", solution[1]));
  await webkit.press("Undo");
  await expectBoard(webkit, puzzle);
  await webkit.press("Redo");
  await webkit.pick("r1c4");
  await webkit.type(solution[3]);
  await webkit.press("Review");
  await expectText(webkit, "Hardest step: full house");

  await webkit.press("Menu");
  await webkit.press("My games");
  await expectText(webkit, "Solved in");
});

test("a hint is read and applied, with the host gone", async ({ webkit, host }) => {
  await webkit.goto(`${host.url}#p=${nearlySolved(EASY, 1)}`);
  await expect.poll(() => webkit.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
  host.close();
  await webkit.reload();
  await webkit.press("Hint");
  await expectText(webkit, "Where to look");
  await webkit.press("Hint");
  await webkit.press("Hint");
  await webkit.press("Apply");
  await expectBoard(webkit, solve(EASY));
});

test("the path of a monster reaches its solution", async ({ webkit, host }) => {
  await webkit.goto(`${host.url}#p=${ESCARGOT}`);
  await webkit.press("Solution path");
  await webkit.press("Next step");
  await webkit.evaluate(() => {
    const slider = document.querySelector("input[aria-label=Step]");
    slider.value = slider.max;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  });
  await expectBoard(webkit, solve(ESCARGOT));
});
