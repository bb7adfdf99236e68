import init from "./engine/ninefold.js";

// Bundlers know this form of URL, and copy the file.
await init({ module_or_path: new URL("./engine/ninefold.wasm", import.meta.url) });

export * from "./commands.js";
