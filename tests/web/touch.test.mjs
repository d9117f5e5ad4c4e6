// A phone, upright and on its side, used with fingers alone.

import { test } from "node:test";
import * as web from "./harness.mjs";

const { site, browser } = await web.setUp();

// Each control is given by its position on the screen.
const PHONES = {
  upright: {
    viewport: { width: 390, height: 664 },
    buttons: { startLesson: [255, 288], next: [335, 265], showMe: [174, 462], firstAnswer: [195, 456], secondAnswer: [195, 457] },
    turns: { Q: [33, 587], up: [86, 587], E: [140, 587], left: [33, 637], down: [86, 637], right: [140, 637] },
    moves: { W: [250, 587], R: [303, 587], D: [357, 637], home: [195, 637], G: [195, 587] },
  },
  "on its side": {
    viewport: { width: 844, height: 340 },
    buttons: { startLesson: [300, 268], next: [797, 55], showMe: [677, 231], firstAnswer: [683, 225], secondAnswer: [683, 241] },
    turns: { Q: [33, 315], left: [92, 315], up: [151, 315], down: [210, 315], right: [270, 315], E: [329, 315] },
    moves: { W: [581, 315], D: [700, 315], R: [817, 315], home: [451, 315], G: [392, 315] },
  },
};

for (const [name, { viewport, buttons, turns, moves }] of Object.entries(PHONES)) {
  async function openPhone(t) {
    const page = await web.open(await web.visitor(t, browser, site, { viewport, hasTouch: true, isMobile: true }), site.url);
    await web.frames(page);
    const touch = await web.fingers(page);
    const tap = async (point) => {
      await touch(point);
      await touch();
      await web.frames(page);
    };
    return { page, touch, tap };
  }

  test(`a phone ${name} cruises into a race`, async (t) => {
    const { page, tap } = await openPhone(t);
    await web.follow(page, "race=slalom");
    await web.frames(page);
    await tap(moves.G);
    await web.eventually(async () => (await web.state(page)).race.rings > 0);
  });

  test(`a phone ${name} flies all six ways, two at a time`, async (t) => {
    const { page, touch, tap } = await openPhone(t);
    const start = await web.state(page);
    const hasMoved = (state, axis) => state.eye[axis] > start.eye[axis] + 0.2;
    for (const [points, hasHappened] of [
      [[turns.up, moves.D], (state) => state.front[1] > 0.05 && hasMoved(state, 0)],
      [[turns.right, moves.W], (state) => state.front[0] > 0.05 && hasMoved(state, 1)],
      [[turns.E, moves.R], (state) => state.right[1] < -0.05 && hasMoved(state, 2)],
    ]) {
      await touch(...points);
      await web.eventually(async () => hasHappened(await web.state(page)));
      await touch();
      await tap(moves.home);
      web.assertSameView(await web.state(page), start);
    }
  });

  test(`a phone ${name} starts lesson 0, and finishes lesson 1`, async (t) => {
    const { page, touch, tap } = await openPhone(t);
    /** Presses one of two controls briefly, until the angle that is still to turn, in radians, is small. */
    const steer = (more, less, angleLeft) =>
      web.eventually(async () => {
        const angle = angleLeft(await web.state(page));
        if (Math.abs(angle) < 0.1) return true;
        await touch(angle > 0 ? more : less);
        await page.evaluate(() => new Promise(requestAnimationFrame));
        await touch();
      });
    const solve = async (pageNumber) => {
      await web.eventually(async () => RegExp(`solved = .*${pageNumber}`).test(await web.stored(page, "progress.toml")));
      await tap(buttons.next);
    };
    await tap(buttons.startLesson);
    await tap(buttons.next);
    // The pages that are tapped next are laid out differently until their maths has been typeset.
    await page.evaluate("triad.play('caption $x$')");
    await web.follow(page, "lesson=0");
    await tap(buttons.showMe);
    await web.eventually(async () => /shown = \[2\]/.test(await web.stored(page, "progress.toml")));
    await web.follow(page, "lesson=1&page=3");
    await tap(buttons.firstAnswer);
    await solve(3);
    await tap(buttons.showMe);
    await tap(buttons.next);
    await steer(turns.up, turns.down, (state) => 1 - Math.asin(state.front[1]));
    await solve(5);
    await tap(buttons.secondAnswer);
    await solve(6);
    await steer(turns.left, turns.right, (state) => Math.atan2(state.front[2], -state.front[0]));
    await steer(turns.E, turns.Q, (state) => Math.atan2(state.up[1], state.up[2]));
    await solve(7);
    await web.eventually(async () => /done = true/.test(await web.stored(page, "progress.toml")));
  });
}
