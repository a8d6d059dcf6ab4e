import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CREDITS.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_example_bot_runs_and_beats_rookie(capsys):
    (example,) = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/bots.md").read_text("utf-8"), re.S
    )
    exec(example, {})
    assert int(re.fullmatch(r"Bully won (\d+) of 20\n", capsys.readouterr().out)[1]) >= 15


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_team_battle_example_gives_what_it_shows():
    (example,) = re.findall(r"```pycon\n(.*?)```", (ROOT / "docs/bots.md").read_text("utf-8"), re.S)
    session = doctest.DocTestParser().get_doctest(example, {}, "bots.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(session)
    assert tried > failed == 0
