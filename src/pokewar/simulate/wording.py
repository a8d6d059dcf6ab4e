"""The pieces of a printed report."""

from __future__ import annotations


def many(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def score_within(score: float, least: float, most: float) -> str:
    return f"score {score:.1%} (95% interval {least:.1%} to {most:.1%})"


def table(title: str, rows: list[tuple[str, str]]) -> str:
    return "\n".join([title, *(f"{label:<12}{value}" for label, value in rows)])
