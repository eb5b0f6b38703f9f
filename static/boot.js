// Starts the app, or says why it cannot, and looks after its offline copy.
//
// Browsers too old for the app must still be able to parse this file, so it keeps to ES2018 and
// dynamic import.

/** A module whose one function does `i8x16.splat`. Valid wherever WebAssembly has SIMD. */
const SIMD_PROBE = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
  11,
]);

const BROWSERS = "A current version of Chrome, Edge, Firefox or Safari will run it.";

/**
 * @param {string} tag
 * @param {object} properties
 * @param {...(Node | string)} children
 */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} label
 * @param {"primary" | "quiet"} look
 * @param {() => void} onclick
 */
function button(label, look, onclick) {
  return element("button", { className: `button ${look}`, onclick }, label);
}

const reload = () => location.reload();

/** @param {(Node | string)[]} advice */
function showFailure(...advice) {
  const message = element("div", {}, element("h1", {}, "Nineset cannot start"), ...advice);
  message.setAttribute("role", "alert");
  document.body.textContent = "";
  document.body.append(element("main", { className: "boot-failure" }, message));
}

/** What this browser lacks, if anything. */
function missingFeature() {
  if (typeof WebAssembly !== "object") return "WebAssembly, which is missing or switched off";
  if (!WebAssembly.validate(SIMD_PROBE)) return "a newer kind of WebAssembly (SIMD)";
  if (typeof Worker !== "function") return "web workers, which are missing or switched off";
  if (!CSS.supports("color", "light-dark(red, red)")) return "a browser from mid-2024 or later";
  return undefined;
}

/** Trunk names the files to load in this script's own tag. */
async function loadApp() {
  const { js = "", wasm = "" } = /** @type {HTMLElement} */ (document.getElementById("boot"))
    .dataset;
  const app = await import(new URL(js, document.baseURI).href);
  await app.default({ module_or_path: new URL(wasm, document.baseURI) });
}

/** @param {() => void} update */
function offerUpdate(update) {
  document.querySelectorAll(".boot-update").forEach((earlier) => earlier.remove());
  const text = element("p", {});
  const notice = element(
    "aside",
    { className: "boot-update" },
    text,
    button("Update", "primary", update),
    button("Later", "quiet", () => notice.remove()),
  );
  notice.setAttribute("aria-label", "New version");
  text.setAttribute("role", "status");
  document.body.append(notice);
  // Screen readers speak a change to a status, but not its arrival.
  requestAnimationFrame(() => text.append("A new version is ready."));
}

/** @param {string} script */
async function keepOffline(script) {
  const workers = navigator.serviceWorker;
  const registration = await workers.register(script);
  let controlled = Boolean(workers.controller);
  let asked = false;

  const update = () => {
    asked = true;
    if (registration.waiting) registration.waiting.postMessage("activate");
    else reload();
  };
  const offerIfWaiting = () => {
    if (registration.waiting && workers.controller) offerUpdate(update);
  };
  const watch = () => {
    const { installing } = registration;
    if (installing) installing.addEventListener("statechange", offerIfWaiting);
  };
  registration.addEventListener("updatefound", watch);
  watch();
  offerIfWaiting();

  workers.addEventListener("controllerchange", () => {
    // When another tab has updated, this one may hold half-typed text, so it only asks.
    if (asked) reload();
    else if (controlled) offerUpdate(reload);
    controlled = true;
  });

  // An installed app can stay open for weeks without the navigation that would check.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => "offline: try next time");
  });
}

async function boot() {
  const missing = missingFeature();
  if (missing) {
    showFailure(element("p", {}, `It needs ${missing}. ${BROWSERS}`));
    return;
  }

  try {
    await loadApp();
  } catch (error) {
    console.error(error);
    const cause =
      error instanceof WebAssembly.CompileError
        ? `This browser could not read the program. ${BROWSERS}`
        : "Part of it did not load. Check your connection and try again. Your games are safe.";
    showFailure(element("p", {}, cause), button("Try again", "primary", reload));
  }

  // Only a release names a service worker. Even after a failure it may bring a version that works.
  const named = document.querySelector("meta[name=service-worker]");
  if (named instanceof HTMLMetaElement && "serviceWorker" in navigator) {
    await keepOffline(named.content).catch(
      () => "refused, as in some private windows: stay online",
    );
  }
}

boot();
