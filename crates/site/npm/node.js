import { readFileSync } from "node:fs";
import { initSync } from "./engine/ninefold.js";

initSync({ module: readFileSync(new URL("./engine/ninefold.wasm", import.meta.url)) });

export * from "./commands.js";
