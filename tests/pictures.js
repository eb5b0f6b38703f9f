// Pictures of puzzles, drawn on a canvas: an app's screenshot, and a photo of a newspaper.

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ givens: string, digits?: string, marks?: Record<number, string> }} Board */
/** @typedef {{ isPhoto?: boolean, isDark?: boolean, hasLines?: boolean }} Looks */
/** @typedef {Looks & { boards: Board[], width: number, height: number, type: string }} Drawing */

/**
 * Runs in the page, and gives the file in base64.
 * @param {Drawing} drawing
 */
async function draw({ boards, isPhoto, isDark, hasLines = true, width, height, type }) {
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("no canvas");
  const [ground, ink, own] = isDark ? ["#20242c", "#eee", "#f0b050"] : ["#fff", "#222", "#2a5bd7"];
  pen.fillStyle = isPhoto ? "#d9d2c0" : ground;
  pen.fillRect(0, 0, width, height);
  const cell = Math.min(width / boards.length, height) / (isPhoto ? 12.5 : 11);
  [pen.textAlign, pen.textBaseline] = ["center", "middle"];
  /** @type {(text: string, x: number, y: number, size: number, colour: string) => void} */
  const write = (text, x, y, size, colour) => {
    [pen.font, pen.fillStyle] = [`${size * cell}px sans-serif`, colour];
    pen.fillText(text, x * cell, (y + size * 0.06) * cell);
  };
  boards.forEach(({ givens, digits = givens, marks = {} }, index) => {
    pen.resetTransform();
    pen.translate((width / boards.length) * (index + 0.5), height / 2);
    if (isPhoto) pen.transform(0.99, 0.09, -0.13, 0.95, 0, 0);
    const side = Math.sqrt(givens.length);
    pen.translate((-side / 2) * cell, (-side / 2) * cell);
    if (isPhoto) write("Fill the grid so that every row has 1 to 9", 4.5, -0.45, 0.45, ink);
    pen.fillStyle = ink;
    for (let line = 0; hasLines && line <= side; line++) {
      const weight = cell * (line % 3 ? 0.02 : 0.06);
      pen.fillRect(line * cell - weight / 2, 0, weight, side * cell);
      pen.fillRect(0, line * cell - weight / 2, side * cell, weight);
    }
    [...digits].forEach((digit, at) => {
      const [x, y] = [at % side, Math.floor(at / side)];
      if (digit !== ".") write(digit, x + 0.5, y + 0.5, 0.72, givens[at] === "." ? own : ink);
      for (const mark of marks[at] ?? "") {
        const [column, row] = [(Number(mark) - 1) % 3, Math.floor((Number(mark) - 1) / 3)];
        write(mark, x + 0.2 + 0.3 * column, y + 0.2 + 0.3 * row, 0.3, own);
      }
    });
  });
  if (isPhoto) {
    pen.resetTransform();
    const shadow = pen.createLinearGradient(0, 0, width, height);
    shadow.addColorStop(0.45, "#0000");
    shadow.addColorStop(0.6, "#0007");
    pen.fillStyle = shadow;
    pen.fillRect(0, 0, width, height);
    const image = pen.getImageData(0, 0, width, height);
    for (let at = 0, seed = 1; at < image.data.length; at += 4) {
      seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
      for (let channel = 0; channel < 3; channel++) image.data[at + channel] += (seed >>> 28) - 8;
    }
    pen.putImageData(image, 0, 0);
  }
  const file = new FileReader();
  file.readAsDataURL(await canvas.convertToBlob({ type, quality: 0.9 }));
  await new Promise((resolve) => file.addEventListener("load", resolve));
  return String(file.result).split(",")[1];
}

/**
 * @param {Page} page
 * @param {Drawing} drawing
 */
async function file(page, drawing) {
  const buffer = Buffer.from(await page.evaluate(draw, drawing), "base64");
  return { name: drawing.type.replace("/", "."), mimeType: drawing.type, buffer };
}

/**
 * @param {Page} page
 * @param {Board[]} boards Their marks go by the index of the cell.
 * @param {Looks} looks
 */
export const screenshot = (page, boards, looks = {}) =>
  file(page, { boards, width: 660 * boards.length, height: 660, type: "image/png", ...looks });

/**
 * Askew, half in shadow and grainy.
 * @param {Page} page
 * @param {string} givens
 */
export const photo = (page, givens, width = 1200, height = 900) =>
  file(page, { boards: [{ givens }], isPhoto: true, width, height, type: "image/jpeg" });
