// Timing outside commands, and printing the results.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";

/** @typedef {{ name: string, command: string }} Peer */
/** @typedef {{ lists: string, rounds: number, peers: Peer[] }} Plan What a section is to measure. */

export const NINESET = "target/release/nineset";
export const ENGINE = "target/release/engine";

const scratch = mkdtempSync(path.join(tmpdir(), "nineset-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/**
 * `count` puzzles of a list: spread evenly over it, or the whole of it again and again.
 * @param {string} lists
 * @param {string} name
 * @param {number} count
 */
export function sample(lists, name, count) {
  const rows = readFileSync(path.join(lists, `${name}.txt`), "utf8")
    .trim()
    .split("\n");
  const stride = Math.max(1, Math.floor(rows.length / count));
  return Array.from({ length: count }, (_, index) =>
    rows[(index * stride) % rows.length].slice(0, 81),
  );
}

/**
 * Writes the lines to a file that lasts until the next call.
 * @param {string[]} lines
 */
export function inputFile(lines) {
  const file = path.join(scratch, "input");
  writeFileSync(file, lines.map((line) => `${line}\n`).join(""));
  return file;
}

/**
 * Runs a shell command once. Gives its output lines, and its wall and CPU seconds.
 * @param {string} command
 * @param {string} input
 */
export async function run(command, input) {
  const output = path.join(scratch, "output");
  const script = `TIMEFORMAT='%R %U %S'; time { ${command}\n} <"$1" >"$2"`;
  const child = spawn("bash", ["-c", script, "bash", input, output], {
    env: { ...process.env, LC_ALL: "C" },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const [messages, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
  if (status !== 0) throw new Error(`${command} failed:\n${messages}`);
  const [wall, user, system] = messages.trim().split(/\s+/).slice(-3).map(Number);
  return { wall, cpu: user + system, lines: readFileSync(output, "utf8").trim().split("\n") };
}

/**
 * Runs the commands in turn, round after round, and keeps the best times of each.
 * @param {string[]} commands
 * @param {string[]} lines
 * @param {number} rounds
 */
export async function race(commands, lines, rounds) {
  const input = inputFile(lines);
  /** @type {Awaited<ReturnType<typeof run>>[]} */
  const best = [];
  for (let round = 0; round < rounds; round++) {
    for (const [index, command] of commands.entries()) {
      const now = await run(command, input);
      const { wall, cpu } = best[index] ?? now;
      best[index] = { ...now, wall: Math.min(wall, now.wall), cpu: Math.min(cpu, now.cpu) };
    }
  }
  return best;
}

/**
 * A time only counts if the work was done.
 * @param {boolean} condition
 * @param {string} complaint
 */
export function insist(condition, complaint) {
  if (!condition) throw new Error(complaint);
}

/**
 * Prints a table's head, and gives the function that prints a row.
 * @param {string} title
 * @param {string[]} columns
 */
export function table(title, columns) {
  /** @param {number | string} value */
  const shown = (value) => (typeof value === "number" ? Number(value.toPrecision(3)) : value);
  /** @param {(number | string)[]} values */
  const row = (...values) => console.log(`| ${values.map(shown).join(" | ")} |`);
  console.log(`\n${title}\n`);
  row(...columns);
  console.log(`|${"---|".repeat(columns.length)}`);
  return row;
}

/** @type {(a: number, b: number) => string} */
export const ratio = (a, b) => `${(a / b).toFixed(a / b < 10 ? 2 : 0)}x`;

/**
 * Two columns for each peer: its time, and how many times faster Nineset is.
 * @param {Peer[]} peers
 */
export const peerColumns = (peers) => peers.flatMap(({ name }) => [name, "ratio"]);
/** @type {(ours: number, times: number[]) => (number | string)[]} */
export const peerCells = (ours, times) => times.flatMap((time) => [time, ratio(time, ours)]);
