// What parts.js finds in the script that wasm-bindgen writes.

declare const wasm: WebAssembly.Exports;
declare let __wbg_get_imports: () => WebAssembly.Imports;
