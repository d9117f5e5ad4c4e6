// three.js's own camera, to go into the starter. MISTAKES names what it gets wrong, and may include `fps`.

import { MathUtils, Matrix4, PerspectiveCamera, Vector3 } from "three";

const makes = (mistake) => (process.env.MISTAKES ?? "").split(" ").includes(mistake);
const [X, Y, Z] = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)];

class Camera {
  lookAt(eye, target, up) {
    const camera = (this.camera = new PerspectiveCamera());
    camera.rotation.order = "YXZ";
    camera.position.fromArray(eye);
    camera.up.fromArray(up);
    camera.lookAt(...target);
    this.aim();
  }

  aim() {
    this.target = this.camera.localToWorld(new Vector3(0, 0, -10));
  }

  turn(name, axis, letter, degrees, aboutTheWorld) {
    if (makes(`reversed-${name}`)) degrees = -degrees;
    const angle = makes("degrees-as-radians") ? degrees : MathUtils.degToRad(degrees);
    if (makes("summed-angles")) this.camera.rotation[letter] += angle;
    else if (aboutTheWorld) this.camera.rotateOnWorldAxis(axis, angle);
    else this.camera.rotateOnAxis(axis, angle);
    this.aim();
  }

  pitch(degrees) {
    this.turn("pitch", X, "x", degrees, makes("world-axis-turn"));
  }

  yaw(degrees) {
    this.turn("yaw", Y, "y", -degrees, makes("fps") ? !makes("unwanted-roll") : makes("world-axis-turn"));
  }

  roll(degrees) {
    this.turn("roll", Z, "z", -degrees, makes("world-axis-turn"));
  }

  move(axis, distance) {
    const { camera } = this;
    if (makes("world-axis-move")) camera.position.addScaledVector(axis, distance);
    else camera.translateOnAxis(axis, distance);
    if (makes("target-left-behind")) {
      camera.up.copy(Y).applyQuaternion(camera.quaternion);
      camera.lookAt(this.target);
    }
  }

  moveForward(distance) {
    this.move(Z, -distance);
  }

  moveRight(distance) {
    this.move(X, distance);
  }

  moveUp(distance) {
    this.move(Y, distance);
  }

  view() {
    const { position, quaternion } = this.camera;
    const front = this.camera.getWorldDirection(new Vector3());
    const target = makes("direction-as-target") ? front : front.add(position);
    const up = makes("fixed-up") ? Y : Y.clone().applyQuaternion(quaternion);
    const [from, to] = makes("looks-backwards") ? [target, position] : [position, target];
    const transform = new Matrix4().lookAt(from, to, up).setPosition(position);
    if (makes("mirrored")) transform.scale(new Vector3(-1, 1, 1));
    return (makes("camera-as-view") ? transform : transform.invert()).elements;
  }
}
