"""Where things are on the island. The picture and `assets/map.json` are both made from this."""

from __future__ import annotations

from typing import NamedTuple

from tools.art.scenes.outlines import Point, spline


class Region(NamedTuple):
    challengers: tuple[Point, Point]  # on the ring road, clockwise
    leader: Point  # the yard before the hall
    label: Point
    lanes: tuple[Point, Point]  # a bend in the lane from each challenger to the hall
    spoke: tuple[Point, ...]  # the road from the ring to the citadel, without its end


CHAMPION = (800, 505)
REGIONS = {  # clockwise
    "fire": Region(
        ((440, 365), (560, 290)), (280, 315), (170, 405), ((352, 358), (420, 296)),
        ((497, 322), (566, 378), (600, 452), (690, 505)),
    ),
    "electric": Region(
        ((1040, 290), (1160, 365)), (1320, 310), (1435, 405), ((1180, 292), (1250, 356)),
        ((1103, 322), (1040, 384), (1000, 452), (910, 505)),
    ),
    "water": Region(
        ((1135, 565), (985, 635)), (1325, 620), (1170, 702), ((1232, 580), (1160, 644)),
        ((1064, 606), (990, 566), (890, 552)),
    ),
    "grass": Region(
        ((610, 635), (465, 570)), (285, 625), (430, 702), ((440, 656), (372, 584)),
        ((534, 608), (612, 566), (710, 552)),
    ),
}  # fmt: skip
AMBUSHES = {  # each lies clockwise of the first region named
    ("fire", "electric"): (680, 240),
    ("electric", "water"): (1215, 470),
    ("water", "grass"): (800, 668),
    ("grass", "fire"): (385, 470),
}
BEHIND_CITADEL = (900, 240)


def ring_road() -> list[Point]:
    """Clockwise, and back to where it began."""
    points: list[Point] = []
    for (name, _), ambush in AMBUSHES.items():
        region = REGIONS[name]
        points += [region.challengers[0], region.spoke[0], region.challengers[1], ambush]
        if name == "fire":
            points.append(BEHIND_CITADEL)
    return spline([*points, points[0]], 2)


def lanes(region: Region) -> list[list[Point]]:
    ends = zip(region.challengers, region.lanes, strict=True)
    return [spline([start, bend, region.leader], 2) for start, bend in ends]


def spoke(region: Region) -> list[Point]:
    return spline([*region.spoke, CHAMPION], 2)


def roads() -> list[list[Point]]:
    """The ring road, and then each region's two lanes and its road to the citadel."""
    return [ring_road(), *(line for r in REGIONS.values() for line in (*lanes(r), spoke(r)))]


def stops() -> list[Point]:
    """Everywhere that the screen may put a marker."""
    fights = (spot for r in REGIONS.values() for spot in (*r.challengers, r.leader))
    return [*fights, *AMBUSHES.values(), CHAMPION]


def places() -> dict[str, object]:
    """What `assets/map.json` holds."""

    def whole(line: list[Point]) -> list[tuple[int, int]]:
        return [(round(x), round(y)) for x, y in line]

    return {
        "ring": list(REGIONS),
        "regions": {
            name: {
                "challengers": region.challengers,
                "leader": region.leader,
                "label": region.label,
            }
            for name, region in REGIONS.items()
        },
        "ambushes": [{"between": pair, "ambush": spot} for pair, spot in AMBUSHES.items()],
        "champion": CHAMPION,
        "roads": [whole(line) for line in roads()],
    }
