// Starts the app. Trunk names the files to load in this script's own tag.

const { js = "", wasm = "" } = document.getElementById("boot")?.dataset ?? {};
const app = await import(new URL(js, document.baseURI).href);
await app.default({ module_or_path: new URL(wasm, document.baseURI) });
