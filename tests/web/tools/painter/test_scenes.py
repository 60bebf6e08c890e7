import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from web.site import catalogues, material
from web.tools.painter import __main__ as command
from web.tools.painter import render
from web.tools.painter.canvas import Canvas
from web.tools.painter.palettes import NIGHT
from web.tools.painter.scene import scenes

SCENES, DESCRIPTIONS = scenes(), material.texts("cards")
every_scene = pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.id)


def test_there_are_enough_pictures_to_deal_a_game():
    assert len(catalogues.listed("cards")["dealt"]) >= 30


def test_ids_are_unique_sorted_and_those_that_the_site_lists():
    ids = [scene.id for scene in SCENES]
    assert ids == sorted(set(ids)) == sorted(DESCRIPTIONS)


def test_every_scene_has_its_file_and_no_file_is_orphaned():
    assert set(render.CARDS.iterdir()) == {render.card_file(scene) for scene in SCENES}


def test_every_card_has_a_sharp_twin_and_they_stay_under_sixteen_megabytes():
    files = {render.card_file(scene, render.LARGE): scene for scene in SCENES}
    assert set(render.LARGE.folder.iterdir()) == set(files)
    assert sum(file.stat().st_size for file in files) < 16_000_000
    for file, scene in files.items():
        with Image.open(file) as large, Image.open(render.card_file(scene)) as small:
            assert large.size == (960, 1440)
            difference = ImageChops.difference(large.reduce(8), small.reduce(4)).convert("L")
            assert ImageStat.Stat(difference).mean[0] < 4, scene.id


def test_the_cards_stay_under_nine_megabytes():
    assert sum(file.stat().st_size for file in render.CARDS.iterdir()) < 9_000_000


@every_scene
def test_a_card_has_the_right_size_and_weight(scene):
    with Image.open(render.card_file(scene)) as card:
        assert (card.format, card.size) == ("WEBP", (480, 720))
    assert render.card_file(scene).stat().st_size <= 68_000


@every_scene
def test_a_scene_has_a_slug_a_description_in_each_language_and_tags(scene):
    assert re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", scene.id)
    descriptions = DESCRIPTIONS[scene.id].values()
    assert len(set(descriptions)) == len(catalogues.languages())
    assert all(description.endswith(".") for description in descriptions)
    assert 10 <= len(set(scene.tags)) == len(scene.tags) <= 16


@every_scene
def test_painting_a_scene_twice_gives_the_same_svg(scene):
    assert scene.svg() == scene.svg()


def test_one_element_does_not_reshuffle_another():
    plain, busy = Canvas("card", NIGHT), Canvas("card", NIGHT)
    busy.random("cloud").random()
    assert plain.random("tree").random() == busy.random("tree").random()


def test_listing_the_scenes_needs_only_the_standard_library():
    script = "from web.tools.painter.scene import scenes; print(len(scenes()))"
    root = Path(__file__).parents[4]
    listed = subprocess.check_output([sys.executable, "-S", "-c", script], cwd=root, text=True)
    assert int(listed) == len(SCENES)


def test_the_command_paints_a_card_and_a_sheet(tmp_path, monkeypatch):
    def scratch(scene, size=render.SMALL):
        return tmp_path / f"{scene.id}-{size.scale}.webp"

    for module in (render, command):
        monkeypatch.setattr(module, "card_file", scratch)
    command.main([SCENES[0].id, "--sheet", str(tmp_path / "sheet.png")])
    assert render.card_file(SCENES[0]).read_bytes() == render.render(SCENES[0])
    assert Image.open(scratch(SCENES[0], render.LARGE)).size == (960, 1440)
    with Image.open(tmp_path / "sheet.png") as sheet:
        assert sheet.width > 480


def test_an_unknown_name_is_named_in_the_error(capsys):
    with pytest.raises(SystemExit):
        command.main(["no-such-card"])
    assert "'no-such-card'" in capsys.readouterr().err
