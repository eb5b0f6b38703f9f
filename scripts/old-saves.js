// Games as version 1 of the format has them, in any number, for tests and benchmarks.

const PUZZLE = "2.5.3......71...9....74..6.593.....81.......57.....614.5..78....7...64......5.1.7";
const SOLUTION =
  "285639741647182593319745862593461278164827935728593614451978326872316459936254187";
const DAY = 86_400_000;

/**
 * A number as postcard writes it: seven bits a byte, the lowest first.
 * @param {number | bigint} value
 * @returns {number[]}
 */
function number(value) {
  const whole = BigInt(value);
  return whole < 128n ? [Number(whole)] : [Number(whole % 128n) + 128, ...number(whole / 128n)];
}

/**
 * The digits 1 to 9 in the order with this number.
 * @param {number} order
 */
function labels(order) {
  const left = [..."123456789"];
  return left.slice().flatMap(() => {
    const index = order % left.length;
    order = Math.floor(order / left.length);
    return left.splice(index, 1);
  });
}

/**
 * The puzzle with this number, which differs from every other.
 * @param {number} order
 */
export function oldPuzzle(order) {
  const relabelled = labels(order);
  return PUZZLE.replace(/\d/g, (digit) => relabelled[Number(digit) - 1] ?? digit);
}

const BLANKS = [...PUZZLE].flatMap((held, index) => (held === "." ? [index] : []));
const CELLS = BLANKS.map((index) => number(1n << BigInt(index)));
/** Four centre marks in each blank, as a player with full notes might make. */
const NOTES = CELLS.flatMap((cell) => [1, 2, 4, 8].map((digit) => [1, ...cell, 1, digit, 1]));

/**
 * The key and the text of an easy game, solved with notes.
 * @param {number} order
 * @param {number} at when, in milliseconds since 1970
 * @returns {[string, string]}
 */
export function oldGame(order, at) {
  const [givens, relabelled] = [oldPuzzle(order), labels(order)];
  const entries = BLANKS.map((index, rank) => {
    const digit = Number(relabelled[Number(SOLUTION[index]) - 1]);
    return [0, ...(CELLS[rank] ?? []), 1, digit, 1];
  });
  const moves = [...NOTES, ...entries];
  const elapsed = number(240_000 + ((order * 7919) % 120_000) + Math.min(order, 300) * 900);
  const bytes = [
    [81, ...Buffer.from(givens)],
    [0, 1, 0], // generated as easy, and not rated
    [...elapsed, ...number(at), 0, 0], // no hints
    [1, ...number(at), ...elapsed, 0, 0], // the finish
    [0, 1, 7, ...number(moves.length)], // not revealed, and all by one tab
    [...number(moves.length), ...moves.flat(), ...number(moves.length)],
  ];
  const text = Buffer.from(bytes.flat()).toString("base64").replace(/=+$/, "");
  return [`nineset.game.${givens}`, `1:${text}`];
}

/**
 * So many games, three a day, the latest of them yesterday.
 * @param {number} count
 */
export const oldGames = (count) =>
  Array.from({ length: count }, (_, order) =>
    oldGame(order, Date.now() - DAY - Math.floor((order * DAY) / 3)),
  );

/** @param {[string, string][]} records */
export const oldBackup = (records) =>
  `nineset-backup 1\n${records.map((record) => `${record.join(" ")}\n`).join("")}`;
