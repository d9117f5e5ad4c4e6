#!/usr/bin/env node
// Prints how much the built site downloads before its first frame, gzipped, and how long that frame takes.
// Each visit is by a new browser with an empty profile. Run scripts/test first, which builds the site.

import { gzipSync } from "node:zlib";
import { Site, launch } from "../tests/web/harness.mjs";

const site = await new Site().start();
const served = new Map();
site.edit = (path, bytes) => served.set(path, bytes).get(path);
const times = [];
for (let visit = 0; visit < 7; visit++) {
  const browser = await launch();
  const context = await browser.newContext({ serviceWorkers: "block" });
  // A new browser is busy starting for a moment, and a user's has finished that.
  const page = await context.newPage();
  await page.waitForTimeout(1500);
  await page.goto(site.url);
  // Reading a pixel waits until the frame has really been drawn.
  const readPixel = "canvas.getContext('webgl2').readPixels(0, 0, 1, 1, 0x1908, 0x1401, new Uint8Array(4))";
  times.push(Math.round(await page.evaluate(`triad.ready.then(() => (${readPixel}, performance.now()))`)));
  await browser.close();
}
await site.stop();
const bytes = [...served.values()].reduce((total, file) => total + gzipSync(file).length, 0);
console.log(`${bytes} bytes gzipped; first frames after ${times.join(", ")} ms`);
