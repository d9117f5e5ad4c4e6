# Three stored vectors on NumPy, to go into the starter. MISTAKES names what it gets wrong, and may include `fps`.

import os

import numpy as np

MISTAKES = os.environ.get("MISTAKES", "").split()


def unit(vector):
    return vector / np.linalg.norm(vector)


def swing(first, second, angle):
    """Turns `first` toward `second`."""
    c, s = (1, angle) if "small-angle" in MISTAKES else (np.cos(angle), np.sin(angle))
    turned = c * first + s * second
    return turned, c * second - s * (turned if "overwritten-row" in MISTAKES else first)


class Camera:
    def look_at(self, eye, target, up):
        self.eye, target, up = np.array([eye, target, [0, 1, 0] if "fixed-up" in MISTAKES else up], dtype=np.float32)
        self.front = unit(self.eye - target if "looks-backwards" in MISTAKES else target - self.eye)
        self.right = np.cross(up, self.front) if "upside-down" in MISTAKES else np.cross(self.front, up)
        if "right-not-normalized" not in MISTAKES:
            self.right = unit(self.right)
        self.up = up if "up-not-recomputed" in MISTAKES else np.cross(self.right, self.front)
        if "mirrored" in MISTAKES:
            self.right = -self.right

    def angle(self, degrees, name):
        degrees = -degrees if f"reversed-{name}" in MISTAKES else degrees
        return degrees if "degrees-as-radians" in MISTAKES else np.radians(degrees)

    def turn_about_the_world(self, first, second, angle):
        axes = np.array([self.right, self.up, self.front])
        axes[:, first], axes[:, second] = swing(axes[:, first], axes[:, second], angle)
        self.right, self.up, self.front = axes

    def pitch(self, degrees):
        if "world-axis-turn" in MISTAKES:
            self.turn_about_the_world(2, 1, self.angle(degrees, "pitch"))
        else:
            self.front, self.up = swing(self.front, self.up, self.angle(degrees, "pitch"))

    def yaw(self, degrees):
        if "unwanted-roll" not in MISTAKES and ("fps" in MISTAKES or "world-axis-turn" in MISTAKES):
            self.turn_about_the_world(2, 0, self.angle(degrees, "yaw"))
        else:
            self.front, self.right = swing(self.front, self.right, self.angle(degrees, "yaw"))

    def roll(self, degrees):
        if "world-axis-turn" in MISTAKES:
            self.turn_about_the_world(0, 1, self.angle(degrees, "roll"))
        else:
            self.up, self.right = swing(self.up, self.right, self.angle(degrees, "roll"))

    def move(self, own, world, distance):
        self.eye = self.eye + np.array(world if "world-axis-move" in MISTAKES else own) * distance

    def move_forward(self, distance):
        self.move(unit(self.front * [1, 0, 1]) if "fps" in MISTAKES else self.front, [0, 0, 1], distance)

    def move_right(self, distance):
        self.move(self.right, [1, 0, 0], distance)

    def move_up(self, distance):
        self.move(self.up, [0, 1, 0], distance)

    def view(self):
        rotation, translation = np.eye(4), np.eye(4)
        rotation[:3, :3] = [self.right, self.up, -self.front]
        translation[:3, 3] = self.eye if "translation-sign" in MISTAKES else -self.eye
        if "transposed-rotation" in MISTAKES:
            rotation = rotation.T
        if "camera-as-view" in MISTAKES:
            return (np.linalg.inv(translation) @ rotation.T).round(2)
        return (translation @ rotation if "translation-not-rotated" in MISTAKES else rotation @ translation).round(2)
