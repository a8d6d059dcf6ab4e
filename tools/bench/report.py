"""How a measurement reports."""

from __future__ import annotations

import sys
from typing import NoReturn

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)


def judge(figure: str, target: str, holds: bool) -> bool:
    print(f"  {figure} (target: {target}): {'holds' if holds else 'MISSED'}")
    return holds


def conclude(figure: str, target: str, holds: bool) -> NoReturn:
    sys.exit(not judge(figure, target, holds))
