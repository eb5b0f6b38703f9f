// Finds the browsers that tests and benchmarks drive. Playwright's own downloads are not needed.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";

const { env } = process;
const cache = env.XDG_CACHE_HOME ?? path.join(homedir(), ".cache");
const tools = env.NINESET_TOOLS ?? path.join(cache, "nineset");

function onPath(...names) {
  const folders = (env.PATH ?? "").split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

export const chromium = {
  executablePath: env.NINESET_CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome"),
  args: ["--disable-gpu", "--disable-quic"],
};

export const firefox = {
  executablePath: env.NINESET_FIREFOX ?? path.join(tools, "firefox/bin/FirefoxApp/firefox"),
};
