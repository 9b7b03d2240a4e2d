// Times the computer's search as WebAssembly, in the engine that Chromium has too.

import { readFile } from "node:fs/promises";

const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]));
// The first run gives the engine time to optimise it.
instance.exports.positions();
const began = performance.now();
const rate = instance.exports.positions() / (performance.now() - began) / 1000;
console.log(`WebAssembly ${rate.toFixed(1).padStart(6)} million positions a second`);
