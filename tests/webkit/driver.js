// Drives WebKitGTK by WebDriver. Playwright can drive only its own build of WebKit.

import { spawn } from "node:child_process";
import { expect } from "@playwright/test";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

/** Opens a browser with an empty profile, whose driver listens on this loopback port. */
export async function launch(port) {
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  let address = `http://127.0.0.1:${port}`;

  async function send(command, body, method = body ? "POST" : "GET") {
    const response = await fetch(address + command, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${command}: ${value.error} ${value.message}`);
    return value;
  }

  /** WebDriver does not wait for an element to appear or be pressable. */
  const patiently = (attempt) => expect(attempt).toPass({ intervals: [100], timeout: 60_000 });

  await patiently(() => send("/status"));
  address += `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  await send("/window/rect", { width: 1280, height: 900 });

  const find = async (xpath) =>
    `/element/${(await send("/element", { using: "xpath", value: xpath }))[ELEMENT]}`;
  const click = (xpath) => patiently(async () => send(`${await find(xpath)}/click`, {}));

  return {
    goto: (url) => send("/url", { url }),
    reload: () => send("/refresh", {}),
    evaluate: (code) => send("/execute/sync", { script: `return (${code})()`, args: [] }),
    screenshot: async () => Buffer.from(await send("/screenshot"), "base64"),
    pick: (cell) => click(`//*[@data-cell="${cell}"]`),
    /** Presses the button or link with this name. */
    press: (name) =>
      click(`(//button | //a)[@aria-label="${name}" or .="${name}" or span="${name}"]`),
    type(key) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: key }));
      return send("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    async close() {
      await send("", undefined, "DELETE").finally(() => driver.kill());
    },
  };
}
