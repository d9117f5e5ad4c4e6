#!/usr/bin/env python3
"""Paints everything in textures/. Needs NumPy and Pillow; the seeds are fixed."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Field = NDArray[np.float64]
Colour = tuple[int, int, int]

HERE = Path(__file__).parent


def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(HERE / "fonts/Inter-SemiBold.otf"), size)


def picture(*channels: Field) -> Image.Image:
    return Image.fromarray((np.dstack(channels).clip(0, 1) * 255 + 0.5).astype(np.uint8))


def ramp(low: float, high: float, x: Field) -> Field:
    t: Field = ((x - low) / (high - low)).clip(0, 1)
    return t * t * (3 - 2 * t)


def mix(a: Field, b: Field, amount: Field) -> Field:
    return a + (b - a) * amount[..., None]


def sun() -> Image.Image:
    radius = np.hypot(*np.meshgrid(np.linspace(-1, 1, 256), np.linspace(-1, 1, 256)))
    disc = ramp(0.2, 0.17, radius)
    glow = 0.85 * np.exp(-(radius - 0.17).clip(0) / 0.2) * ramp(1, 0.5, radius)
    return picture(mix(np.array([1.0, 0.96, 0.82]), np.array([1.0, 1.0, 0.98]), disc), np.maximum(disc, glow))


def signs() -> Image.Image:
    """A row for each direction, clockwise from north: its signboard, and its paint on the deck.

    The last two rows are for a world whose z is up. Only their axes are used.
    """
    slate, white = (30, 41, 59), (255, 255, 255)
    sheet = Image.new("RGBA", (2048, 3072), (*slate, 0))
    draw = ImageDraw.Draw(sheet)
    rows = [("+Z", "north"), ("+X", "east"), ("\u2212Z", "south"), ("\u2212X", "west"), ("+Y", ""), ("\u2212Y", "")]
    for row, (axis, name) in enumerate(rows):
        top = 512 * row
        draw.rounded_rectangle((24, top + 24, 1000, top + 488), 70, fill=slate, outline=white, width=16)
        for left, ink in (0, white), (1024, slate):
            draw.text((left + 60, top + 256), axis, ink, font(310), "lm")
            draw.text((left + 735, top + 305), name, ink, font(150), "mm")
    return sheet.resize((768, 1152), Image.Resampling.BOX)


def cube_face(letter: str, ink: Colour) -> Image.Image:
    """None of the letters looks the same in a mirror or upside down."""
    face = Image.new("RGB", (1024, 1024), (252, 247, 236))
    draw = ImageDraw.Draw(face)
    draw.rounded_rectangle((110, 110, 914, 914), 80, fill=ink)
    draw.text((512, 512 if letter in "PJ" else 400), letter, (255, 252, 244), font(540), "mm")
    return face.reduce(4)


def sphere_face(direction: Field) -> Image.Image:
    """Stripes that wind like a barber's pole, so that a mirror shows, and a cap on top."""
    x, y, z = np.moveaxis(direction / np.linalg.norm(direction, axis=2, keepdims=True), 2, 0)
    stripe = np.sin(5 * (np.arctan2(x, z) + 1.1 * y))
    colour = mix(np.array([1.0, 0.98, 0.94]), np.array([1.0, 0.42, 0.13]), ramp(-0.35, -0.25, stripe))
    return picture(mix(colour, np.array([0.13, 0.20, 0.36]), ramp(0.955, 0.958, y))).reduce(2)


def bodies() -> Image.Image:
    """The faces +x -x +y -y +z -z, as shaders/bodies.glsl lays them out: the cube's, then the sphere's."""
    sheet = Image.new("RGB", (6 * 256, 2 * 256))
    letters = {"R": (124, 77, 196), "L": (0, 137, 123), "P": (240, 164, 20), "J": (84, 98, 122)}
    letters |= {"G": (160, 92, 48), "F": (214, 51, 108)}
    # Each face overhangs by a margin, so that filtering never reaches its neighbour in the sheet.
    u, v = np.meshgrid(np.linspace(-1, 1, 512) / 0.94, np.linspace(1, -1, 512) / 0.94)
    one = np.ones_like(u)
    faces = [(one, v, u), (-one, v, -u), (u, one, v), (-u, -one, v), (-u, v, one), (u, v, -one)]
    for column, ((letter, ink), face) in enumerate(zip(letters.items(), faces, strict=True)):
        sheet.paste(cube_face(letter, ink), (256 * column, 0))
        sheet.paste(sphere_face(np.dstack(face)), (256 * column, 256))
    return sheet


def with_palette(image: Image.Image) -> Image.Image:
    """Reduces a picture to 256 colours by k-means. That makes its file a third as large, for the browser's sake."""
    pixels = np.array(image.convert("RGBA")).reshape(-1, 4)
    colours, colour_of_pixel, counts = np.unique(pixels, axis=0, return_inverse=True, return_counts=True)
    points, weights = colours.astype(np.float64), np.sqrt(counts)
    # Each new centre starts at the colour that is served worst, so that rare colours are kept too.
    centres, distances = points[[counts.argmax()]], np.full(len(points), np.inf)
    while len(centres) < 256:
        distances = np.minimum(distances, ((points - centres[-1]) ** 2).sum(axis=1))
        centres = np.vstack([centres, points[(distances * weights).argmax()]])
    for _ in range(20):
        nearest = ((centres**2).sum(axis=1) - 2 * points @ centres.T).argmin(axis=1)
        for index in np.unique(nearest):
            centres[index] = np.average(points[nearest == index], axis=0, weights=counts[nearest == index])
    reduced = Image.fromarray(nearest[colour_of_pixel].reshape(image.height, image.width).astype(np.uint8))
    reduced.putpalette(centres.round().astype(np.uint8).tobytes(), "RGBA")
    return reduced


if __name__ == "__main__":
    for paint in sun, signs, bodies:
        with_palette(paint()).save(HERE / "textures" / f"{paint.__name__}.png", optimize=True)
