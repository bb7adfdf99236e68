import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./harness.js";

test("the browser prints each sheet on one page of its paper, with the title as text", async () => {
  const app = await open("#/print");
  await app.choose("A5");
  await app.choose("2");
  await app.page.getByLabel("Title").fill("Zoë <b> & co");
  await app.page.locator("img[src*='Zo%C3%AB%20%26lt%3Bb%26gt%3B%20%26amp%3B%20co']").first().waitFor();
  await app.sees("3 pages");
  const pdf = (await app.page.pdf({ preferCSSPageSize: true })).toString("latin1");
  const sizes = [...pdf.matchAll(/MediaBox \[0 0 ([\d.]+) ([\d.]+)/g)].map(([, ...size]) =>
    size.map(Math.round),
  );
  assert.deepEqual(sizes, Array(3).fill([420, 595]));
});

test("a layout that could not be read is refused, with the most that can", async () => {
  const app = await open("#/print");
  await app.choose("Killer");
  await app.choose("12");
  await app.sees(/sums of puzzle \d would be under 7 pt; put at most 6/);
  assert.ok(await app.button("Print").isDisabled());
});
