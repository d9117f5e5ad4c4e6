// Check it with:  triad check -- node camera.mjs
//
// The world is right-handed with y up, and the view looks down -z, as gluLookAt's does.
// Start with lookAt and view, and check just those with `triad check --task lookat -- node camera.mjs`.
// Add `--task fps` for a yaw-and-pitch camera, or `--convention directx` for a left-handed one.
// Print any debugging with console.error.

import { createInterface } from "node:readline";

// Your camera begins here.

class Camera {
  /**
   * Forget everything. Stand at `eye` and face `target`, with the top of the picture toward `up`.
   * @param {number[]} eye @param {number[]} target @param {number[]} up
   */
  lookAt(eye, target, up) {}

  /** Turn the nose up, about the camera's own right. @param {number} degrees */
  pitch(degrees) {}

  /** Turn the nose right, about the camera's own up. @param {number} degrees */
  yaw(degrees) {}

  /** Drop the right wing, about the camera's own front. @param {number} degrees */
  roll(degrees) {}

  /** Move along the camera's own front. @param {number} distance */
  moveForward(distance) {}

  /** Move along the camera's own right. @param {number} distance */
  moveRight(distance) {}

  /** Move along the camera's own up. @param {number} distance */
  moveUp(distance) {}

  /** The view matrix's 16 numbers, by rows or by columns, such as a Matrix4's `elements`. @returns {Iterable<number>} */
  view() {
    return [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
  }
}

// Your camera ends here. The rest reads the commands and prints the answers.

const camera = new Camera();
for await (const line of createInterface({ input: process.stdin })) {
  const [command, ...words] = line.trim().split(/\s+/);
  const numbers = words.map(Number);
  if (command === "") continue;
  if (command === "lookat") camera.lookAt(numbers.slice(0, 3), numbers.slice(3, 6), numbers.slice(6, 9));
  if (command === "pitch") camera.pitch(numbers[0]);
  if (command === "yaw") camera.yaw(numbers[0]);
  if (command === "roll") camera.roll(numbers[0]);
  if (command === "forward") camera.moveForward(numbers[0]);
  if (command === "right") camera.moveRight(numbers[0]);
  if (command === "up") camera.moveUp(numbers[0]);
  console.log([...camera.view()].join(" "));
}
