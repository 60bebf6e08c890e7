"""The library as docs/library.md presents it."""

import re
import subprocess
import sys

from tests.game_core.recorded import ROOT

PAGE = (ROOT / "docs" / "library.md").read_text("utf-8")


def run(code):
    return subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)


def test_the_example_plays_a_game_to_its_end_in_ten_lines():
    [example] = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    assert len(example.splitlines()) <= 10
    assert run(example).startswith("Standing(finished=True")


def test_the_readmes_example_prints_three_scores():
    [example] = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S)
    assert re.fullmatch(r"\(\d+, \d+, \d+\)\n", run(example))


def test_a_games_code_is_loaded_only_when_it_is_chosen():
    modules = run("import sys, game_core; game_core.load_game('stella'); print(*sys.modules)")
    assert "game_core.stella" in modules
    assert "nefertiti" not in modules
