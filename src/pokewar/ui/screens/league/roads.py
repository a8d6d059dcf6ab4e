"""Where things are on the map, and the way between them. The picture follows the same plan."""

from __future__ import annotations

import heapq
import json
import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import pairwise, takewhile
from typing import Any

from pokewar.cards import Element
from pokewar.league import Opponent, Run, Stop, StopKind
from pokewar.resources import asset
from pokewar.ui.kit.motion import lerp
from pokewar.ui.kit.theme import Point

MARKER_HEIGHT = 56  # from its point to the middle of its face
FACES_APART, POINT_OFF = 104, 56
NAME_BELOW = 50  # from the middle of a face to its name
CITADEL_TOLL = 10_000  # so that no way leads through the citadel before its time


@cache
def _plan() -> dict[str, Any]:
    plan: dict[str, Any] = json.loads(asset("map.json").read_text(encoding="utf-8"))
    return plan


@cache
def _neighbours() -> dict[Point, list[Point]]:
    linked: dict[Point, list[Point]] = defaultdict(list)
    for road in _plan()["roads"]:
        for here, there in pairwise(map(_point, road)):
            linked[here].append(there)
            linked[there].append(here)
    return dict(linked)


def _point(pair: Sequence[float]) -> Point:
    return pair[0], pair[1]


def _on_the_road(at: Point) -> Point:
    return min(_neighbours(), key=lambda point: math.dist(point, at))


def label_of(region: Element) -> Point:
    return _point(_plan()["regions"][region.name.lower()]["label"])


def place_of(stop: Stop, opponent: Opponent) -> Point:
    if stop.region is None:
        return _point(_plan()["champion"])
    name = stop.region.name.lower()
    if stop.kind is StopKind.AMBUSH:
        return next(_point(a["ambush"]) for a in _plan()["ambushes"] if a["between"][0] == name)
    region = _plan()["regions"][name]
    if stop.kind is StopKind.LEADER:
        return _point(region["leader"])
    return _point(region["challengers"][stop.opponents.index(opponent)])


def way(start: Point, goal: Point) -> list[Point]:
    """The shortest, by road."""
    start, goal, citadel = _on_the_road(start), _on_the_road(goal), _point(_plan()["champion"])
    frontier, seen = [(0.0, [start])], set()
    while (best := heapq.heappop(frontier))[1][-1] != goal:
        cost, path = best
        if (here := path[-1]) not in seen:
            seen.add(here)
            for there in _neighbours()[here]:
                step = math.dist(here, there) + CITADEL_TOLL * (there == citadel)
                heapq.heappush(frontier, (cost + step, [*path, there]))
    return best[1]


def length(path: Sequence[Point]) -> float:
    return sum(math.dist(*step) for step in pairwise(path))


def along(path: Sequence[Point], distance: float) -> Point:
    """
    >>> along([(0, 0), (10, 0), (10, 10)], 15)
    (10.0, 5.0)
    """
    for here, there in pairwise(path):
        if distance < (step := math.dist(here, there)):
            share = max(0, distance) / step
            return lerp(here[0], there[0], share), lerp(here[1], there[1], share)
        distance -= step
    return path[-1]


def footsteps(paths: list[list[Point]], pitch: float) -> list[tuple[Point, float]]:
    """Each with how far along the last path it lies; 0 on the others. A road gets only one row."""
    steps: list[tuple[Point, float]] = []
    for path in paths:
        for step in range(1, math.ceil(length(path) / pitch)):
            at = along(path, step * pitch)
            if all(math.dist(at, other) > 0.8 * pitch for other, _distance in steps):
                steps.append((at, step * pitch if path is paths[-1] else 0))
    return steps


def legs(run: Run) -> list[list[Point]]:
    """The road to each stop so far. The last ends where the player's marker waits."""
    found: list[list[Point]] = []
    for stop in run.route[: run.stop.number + 1]:
        start = found[-1][-1] if found else _trailhead(stop)
        beaten = run.beaten_at(stop)
        places = [place_of(stop, each) for each in ([beaten] if beaten else stop.opponents)]
        path = min((way(start, place) for place in places), key=length)
        found.append(path if beaten else _short_of(path, places))
    return found


def _trailhead(stop: Stop) -> Point:
    """Where a run sets out: by the border before its first region, clear of who waits there."""
    name = stop.region.name.lower() if stop.region else None
    border = next(a["ambush"] for a in _plan()["ambushes"] if a["between"][1] == name)
    places = [place_of(stop, each) for each in stop.opponents]
    places += [(x, y + NAME_BELOW) for x, y in places]
    clear = (at for at in _neighbours() if _is_clear(at, places))
    return min(clear, key=lambda at: math.dist(at, border))


def _is_clear(at: Point, places: list[Point]) -> bool:
    """Whether the marker would cover nobody there, with its point or its face."""
    face = at[0], at[1] - MARKER_HEIGHT
    return all(math.dist(face, p) >= FACES_APART and math.dist(at, p) >= POINT_OFF for p in places)


def _short_of(path: list[Point], places: list[Point]) -> list[Point]:
    """As far as the marker can go without covering anybody."""
    return list(takewhile(lambda at: _is_clear(at, places), path)) or path[:1]
