// The wasm build as a command: node engine.js FOLDER JOB INPUT

import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

const [folder, job, input] = process.argv.slice(2);
const engine = await import(pathToFileURL(path.join(folder, "engine.js")));
engine.initSync({ module: readFileSync(path.join(folder, "engine_bg.wasm")) });
process.stdout.write(engine.run(job, input));
