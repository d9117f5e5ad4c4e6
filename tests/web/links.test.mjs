// Links that are opened, and links that are copied.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import * as web from "./harness.mjs";

const { site, browser } = await web.setUp();
const encode = encodeURIComponent;
const lesson = (text) => `version = 1\ntitle = "Mine"\n[[page]]\ntitle = "A page"\ntext = '${text}'\n[[page]]\ntitle = "A page"\ntext = '${"More. ".repeat(90)}'\n`;

test("a copied link gives another visitor the same screen", async (t) => {
  const sender = await web.open(await web.visitor(t, browser, site), site.url);
  const receiver = await web.open(await web.visitor(t, browser, site), site.url);
  for (const fragment of [
    `pose=${encode("fault world-axis-turn\nyaw 31\npitch 17\nforward 2")}&view=split`,
    `pose=${encode("compare euler\npitch 50\nyaw 70")}`,
    `pose=&steps=${encode("yaw 90\npitch 30\nroll 10")}&done=2`,
    `explain=${encode("[[0,0,1,2],[0,1,0,-4],[-1,0,0,-9],[0,0,0,1]]")}`,
    "lesson=order&page=2",
    `lessonfile=${encode(lesson("Hello"))}&page=2`,
  ]) {
    await web.follow(sender, fragment);
    const link = await web.copiedLink(sender);
    await web.follow(receiver, link.split("#")[1]);
    const [sent, received] = [await web.state(sender), await web.state(receiver)];
    web.assertSameView(received, sent);
    assert.deepEqual([received.faults, received.second?.camera], [sent.faults, sent.second?.camera]);
    // A link that is made again holds the same things, although its numbers may differ in their last digits.
    const parameters = (link) => link.replace(/(pose|z)=[^&]*/, "$1");
    assert.equal(parameters(await web.copiedLink(receiver)), parameters(link));
  }
});

test("a linked flight is played, and linked steps follow the clicker", async (t) => {
  const context = await web.visitor(t, browser, site);
  const text = "yaw 90\npitch 30\n";
  const expected = JSON.parse(web.desktop(text, "run", "-", "--json"));
  const hasArrived = async (page) => Math.abs((await web.state(page)).up[0] - expected.up[0]) < 1e-9;
  const played = await web.open(context, `${site.url}#flight=${encode(text)}`);
  await web.eventually(() => hasArrived(played));
  await played.close();

  const presented = await web.open(context, `${site.url}#pose=&steps=${encode(text)}&done=1`);
  assert.ok(!(await hasArrived(presented)));
  await presented.keyboard.press("PageDown");
  await web.eventually(() => hasArrived(presented));
  await presented.reload();
  assert.doesNotMatch(await web.stored(presented, "steps.toml"), /yaw/);
});

test("a linked matrix is flown to, even with the overlay hidden", async (t) => {
  const matrix = encode("[[1,0,0,-3],[0,1,0,-4],[0,0,1,-12],[0,0,0,1]]");
  const page = await web.open(await web.visitor(t, browser, site), `${site.url}#explain=${matrix}&bare`);
  await web.eventually(async () => (await web.state(page)).eye.map(Math.abs).join() === "3,4,12");
});

test("a broken or oversized link says what is wrong, and changes nothing", async (t) => {
  const page = await web.open(await web.visitor(t, browser, site), `${site.url}#pose=yaw%2025`);
  const before = await web.state(page);
  const compressed = (text) => `z=${deflateSync(text).toString("base64url")}`;
  for (const [fragment, message] of [
    ["lesson=nothing", /no lesson called `nothing`/],
    ["leson=1", /did you mean `lesson`/],
    ["lesson=1&page=99", /pages are 1 to/],
    ["flight=yaw%2010%0Apich%205", /flight:2.*pich/],
    ["flight=yaw%20%FF", /UTF-8|damaged/],
    ["pose=wait%205", /takes no time/],
    [compressed(`flight=${encode("yaw 1\n".repeat(50))}`).slice(0, -9), /cut|damaged/],
    [compressed(`flight=${"a".repeat(20 << 20)}`), /limit of 1 MiB/],
    [`flight=${"a".repeat(1 << 20)}`, /limit of 1 MiB/],
  ]) {
    await web.follow(page, fragment, message);
    assert.deepEqual((await web.state(page)).view, before.view);
  }
});

test("text in a link stays text", async (t) => {
  const page = await web.open(await web.visitor(t, browser, site), site.url);
  const elements = await page.locator("*").count();
  const markup = "<img/src=x/onerror=ran=1>";
  await web.follow(page, `explain=${encode(markup)}`);
  await web.follow(page, `lessonfile=${encode(lesson(markup))}`);
  await web.follow(page, `lesson=${encode(markup)}`, RegExp(markup));
  assert.deepEqual([await page.locator("*").count(), await page.evaluate("window.ran")], [elements, undefined]);
});

test("Chinese and Korean letters are drawn with the browser's fonts", async (t) => {
  const page = await web.open(await web.visitor(t, browser, site), site.url);
  await page.evaluate(`window.drawn = new Set();
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) { drawn.add(text); fillText.call(this, text, ...rest); };
    undefined`);
  await web.follow(page, `lessonfile=${encode(lesson("旋转 회전 turn"))}`);
  assert.deepEqual((await page.evaluate("[...drawn]")).sort(), [..."旋转회전"].sort());
});

test("without a clipboard, the link is shown for copying by hand", async (t) => {
  const context = await web.visitor(t, browser, site);
  await context.addInitScript("delete Navigator.prototype.clipboard");
  const page = await web.open(context, `${site.url}#lesson=order`);
  await page.keyboard.press("u");
  await page.locator("#copying").waitFor();
  assert.match(await page.locator("#copied").inputValue(), /#lesson=order/);
});
