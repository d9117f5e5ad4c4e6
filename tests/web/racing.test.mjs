// Races in the page: links that start one, a run that is kept, and a link for a friend.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as web from "./harness.mjs";

const { site, browser } = await web.setUp();
const COURSE = "course dash\nring 0 40 0\nring 0 40 20\nrace dash\n";
const race = async (page) => (await web.state(page)).race;

test("a link starts a built-in race, and names a race that does not exist", async (t) => {
  const page = await web.open(await web.visitor(t, browser, site), `${site.url}#race=slalom`);
  assert.deepEqual(await race(page), JSON.parse(web.desktop("race slalom", "run", "-", "--json")).race);
  await web.follow(page, "race=slalon", /did you mean `slalom`/);
});

test("a run on a linked course is kept, and a friend can race against it", async (t) => {
  const page = await web.open(await web.visitor(t, browser, site), `${site.url}#flight=${encodeURIComponent(COURSE)}`);
  await web.eventually(() => race(page));
  await web.frames(page);
  await page.keyboard.press("g");
  await web.eventually(async () => (await race(page)).finished);
  assert.ok(Math.abs((await race(page)).seconds - 1) < 0.01);
  await web.eventually(async () => /\[dash-\w+\]/.test(await web.stored(page, "races.toml")));

  const friend = await web.open(await web.visitor(t, browser, site), await web.copiedLink(page));
  const { name, rings, of } = await race(friend);
  assert.deepEqual([name, rings, of], ["dash", 0, 2]);
  assert.equal(await web.stored(friend, "races.toml"), "");
});
