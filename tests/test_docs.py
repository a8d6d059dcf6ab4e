"""The manual holds together: every page can be reached, and every link leads somewhere."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").glob("*.md"))


def links(page):
    """Each link within the project, as the file and the heading that it points at."""
    for target in re.findall(r"\]\((?!https?:)([^)\s]+)\)", page.read_text("utf-8")):
        file, _, heading = target.partition("#")
        yield (page.parent / file).resolve() if file else page, heading


def headings(page):
    titles = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


def test_the_readme_leads_to_every_page():
    assert PAGES
    assert set(PAGES) <= {file for file, _ in links(README)}


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, heading in links(page):
        assert file.exists()
        assert not heading or heading in headings(file)
