"""A figure: cel-shaded parts under one outline."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from tools.art.kit.marks import (
    blend,
    blur,
    clip,
    fill,
    inked,
    place,
    ramp,
    uid,
    wash,
)
from tools.art.kit.palette import (
    CAST,
    INK,
    INNER_LINE,
    OUTER_LINE,
    THROAT,
    TONGUE,
    WHITE,
    mix,
)
from tools.art.kit.shapes import (
    Point,
    Shape,
    flame,
    fuse,
    oval,
    turn,
)

LONGEST_SHADOW = 25


@dataclass(frozen=True)
class Material:
    """`light` fades down into `base`; `shade` is multiplied in; `rim` lights the far edge."""

    light: str
    base: str
    shade: str
    rim: str = "#ffe9b0"

    @property
    def far(self) -> Material:
        """The same material on a limb that is further away."""
        dim = mix(self.base, "#7a1f5c", 0.24)
        return Material(dim, dim, self.shade, self.rim)


def _apart(first: Shape, second: Shape) -> bool:
    """True if neither could touch the other, even with its outline and its shadow."""
    (x0, y0, x1, y1), (a0, b0, a1, b1) = first.box, second.box
    return max(a0 - x1, x0 - a1, b0 - y1, y0 - b1) > LONGEST_SHADOW


class Figure:
    """A stack of parts, added back to front, that shares one thick outer line."""

    def __init__(self) -> None:
        self._behind: list[str] = []
        self._layers: list[tuple[str, Shape | None]] = []  # marks, and the part they paint
        self._solids: list[Shape] = []
        self._frames: list[tuple[float, float, float, float, bool]] = []

    @contextmanager
    def at(
        self, x: float, y: float, angle: float = 0, scale: float = 1, flip: bool = False
    ) -> Iterator[None]:
        """Draw in local coordinates: tilt a head, or flip a wing, as one piece."""
        self._frames.insert(0, (x, y, angle, scale, flip))
        yield
        self._frames.pop(0)

    @contextmanager
    def jaw(self, x: float, y: float, angle: float, reach: Point) -> Iterator[None]:
        """Swing a lower beak open about x, y, and show a throat as long as `reach` behind it."""
        if angle:
            gap = Shape.of([0j, reach * turn(-angle / 3), reach * turn(angle * 1.2)]).at(x, y)
            root = reach * 0.45 * turn(angle * 1.1) + complex(x, y)
            tongue = fill(oval(root.real, root.imag, abs(reach) * 0.3, abs(reach) * 0.14), TONGUE)
            self.part(gap, Material(THROAT, THROAT, WHITE), tongue, depth=0, cast=0)
        with self.at(x, y, angle), self.at(-x, -y):
            yield

    def _shape(self, shape: Shape) -> Shape:
        for *pose, flip in self._frames:
            shape = (shape.mirror() if flip else shape).at(*pose)
        return shape

    def _marks(self, marks: tuple[str, ...]) -> str:
        svg = "".join(marks)
        for *pose, flip in self._frames:
            svg = place(f'<g transform="scale(-1 1)">{svg}</g>' if flip else svg, *pose)
        return svg

    def draw(self, *marks: str) -> None:
        """Flat marks on top of everything so far: faces, sparks."""
        self._layers.append((self._marks(marks), None))

    def behind(self, *marks: str) -> None:
        """Flat marks under the whole figure: auras, trails."""
        self._behind.append(self._marks(marks))

    def part(
        self,
        shape: Shape,
        material: Material,
        *marks: str,
        lit: str = "",
        depth: float | None = None,
        cast: float = 11,
        line: float = INNER_LINE,
        join: tuple[float, float, float] | None = None,
    ) -> None:
        """Add an outlined, cel-shaded part that casts a shadow on the parts behind it.

        `marks` are clipped to the part and shaded with it; `lit` marks stay bright.
        `depth` is the width of the shadow; `join` is a circle where the part melts away
        into the one behind, as a leg does at the shoulder.
        """
        shape = self._shape(shape)
        x0, y0, x1, y1 = shape.box
        if depth is None:
            depth = min(30.0, min(x1 - x0, y1 - y0) * 0.17)
        definition, paint = ramp(material.light, material.base, slant=0.3)
        inside = [fill(shape, paint), self._marks(marks)]
        if depth:
            rim = min(5.5, depth * 0.3)
            shadow = fill(shape, material.shade) + fill(shape.at(-depth * 0.8, -depth), WHITE)
            edge = fill(shape, material.rim) + fill(shape.at(-rim, rim * 0.35), "#000")
            inside += [blend("multiply", shadow), blend("screen", edge, 0.6)]
        svg = definition + inked(shape.at(0.4, 0.8), INK, line)
        svg += clip(shape, *inside, self._marks((lit,)))
        if cast and self._solids:
            drop = clip(fuse(*self._near(shape)), fill(shape.at(3, cast + line), CAST))
            svg = blend("multiply", drop) + svg
        if join:
            name, hole = uid(), self._marks((blur(fill(oval(*join), "#000"), 5),))
            svg = f'<mask id="{name}">{fill(oval(0, 0, 3000), WHITE)}{hole}</mask>' + (
                f'<g mask="url(#{name})">{svg}</g>'
            )
        self._layers.append((svg, shape))
        self._solids.append(shape)

    def _near(self, shape: Shape) -> Iterator[Shape]:
        x0, y0, x1, y1 = shape.box
        for other in self._solids:
            a0, b0, a1, b1 = other.box
            if a0 < x1 + 10 and a1 > x0 and b0 < y1 + LONGEST_SHADOW and b1 > y0:
                yield other

    def fire(self, *tongues: tuple[float, float, float, float, float]) -> None:
        """One glowing blaze fused from flames, each given as (x, y, wide, tall, angle)."""

        def layer(k: float, flip: int) -> Shape:
            return fuse(*(flame(x, y, w * k * flip, h * k, a) for x, y, w, h, a in tongues))

        self.behind(blur(fill(layer(1.15, 1), "#ff9a2e", 0.85), 16))
        core = wash(layer(0.74, 1), "#ffb12e", "#ffdc4a") + fill(layer(0.44, -1), "#fffbd8")
        self.part(layer(1, 1), Material("#ff4626", "#ff8f26", WHITE), core, depth=0, cast=0, line=2)

    def silhouette(self) -> Shape:
        return fuse(*self._solids)

    def svg(self, within: Shape | None = None) -> str:
        """The whole figure, or just enough of it to be right `within` a small place."""
        layers = (
            svg for svg, part in self._layers if not (within and part and _apart(part, within))
        )
        outline = inked(self.silhouette().at(0.6, 1.2), INK, OUTER_LINE)
        return "".join(self._behind) + outline + "".join(layers)
