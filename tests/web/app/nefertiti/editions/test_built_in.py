import json
import re
from importlib.resources import files

import pytest

from web.site import catalogues, editions
from web.site.build import assemble

HOUSE = files("game_core.nefertiti").joinpath("house.toml").read_text("utf-8")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(editions, "FOLDER", tmp_path)
    for other in ("README.md", ".DS_Store"):
        (tmp_path / other).write_text("no edition")
    return tmp_path


def test_an_edition_in_the_folder_is_offered_under_its_name_or_that_of_its_file(folder):
    (folder / "box.toml.txt").write_text(HOUSE.replace("House edition", "<b>Box"), "utf-8-sig")
    (folder / "club.toml").write_text(HOUSE.replace('name = "House edition"', ""))
    assert {id: data["name"] for id, data in json.loads(editions.as_json()).items()} == {
        "house": "House edition",
        "site:box.toml.txt": "<b>Box",
        "site:club.toml": "club",
    }
    page = assemble()["index.html"].decode()
    option = '<option value="site:box.toml.txt" translate="no">&lt;b&gt;Box</option>'
    assert page.count(option) == len(catalogues.languages())


def test_a_faulty_one_stops_the_build_with_file_place_and_cause(folder):
    (folder / "box.toml").write_text(HOUSE.replace("3 4c 5", "3 4x 5"))
    message = "box.toml: edition.markets.giza.left.rows[1] has “4x”."
    with pytest.raises(SystemExit, match=re.escape(message)):
        assemble()
