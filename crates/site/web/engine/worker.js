// Takes the compiled module, and then requests. Each message gets one answer.

import init, { answer } from "./ninefold.js";

const TIMEOUT_SECONDS = 60;

/** @param {{ route: string, body: string }} request */
function respond({ route, body }) {
  const [seed] = crypto.getRandomValues(new BigUint64Array(1));
  const reply = answer(route, body, seed, TIMEOUT_SECONDS);
  const { status, text } = reply;
  reply.free();
  return { status, text };
}

onmessage = async ({ data }) => {
  try {
    if (data instanceof WebAssembly.Module) {
      await init({ module_or_path: data });
      postMessage({});
    } else {
      postMessage(respond(data));
    }
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
