// Starts the program that this worker is named after, such as `worker`, and lets the page see how
// that goes. src/browser/workers/thread.rs reads the messages.

/* global wasm_bindgen */

/** A busy worker cannot answer, but the browser frees its lock the moment that it dies. */
function holdLock() {
  if (!navigator.locks) return;
  const lock = crypto.randomUUID();
  const hold = () => new Promise(() => postMessage(`holding ${lock}`));
  navigator.locks.request(lock, hold).catch(() => "refused where site data is blocked");
}

/**
 * The page gives up on a silent worker, and a slow device takes a while to compile.
 * @param {Promise<unknown>} done
 * @param {() => void} report
 */
function reportUntil(done, report) {
  const timer = setInterval(report, 1000);
  return done.finally(() => clearInterval(timer));
}

/** @param {string} program */
async function start(program) {
  let bytes = 0;
  const report = (arrived = 0) => postMessage(`loading ${(bytes += arrived)}`);
  report();
  importScripts(`${program}.js`);
  report();
  const response = await fetch(`${program}_bg.wasm`);
  const counter = new WritableStream({ write: (chunk) => report(chunk.length) });
  const downloaded = response.clone().body?.pipeTo(counter);
  // @ts-expect-error: the script imported above declares it.
  const started = wasm_bindgen({ module_or_path: response });
  await Promise.all([started, downloaded?.then(() => reportUntil(started, report))]);
}

holdLock();
start(self.name).catch((error) => postMessage(`failed ${error}`));
