import pytest

from web.app.browser.media import photos

NUMBERED = [f"{n}. {word}" for n, word in enumerate("abcdefgh", 1)]


def previewed(tablet):
    return tablet.part("preview").locator("li").all_inner_texts()


def test_the_preview_says_what_a_file_held_beside_its_words(tablet):
    tablet.open("pack-words").part("text").fill("Oma, Opa")
    tablet.pick(sheet="Nr;Wort\n1;Größe\n2;Ja, gut".encode("cp1252"))
    assert previewed(tablet) == ["Oma", "Opa", "Größe", "Ja, gut"]
    assert tablet.part("findings").locator("p").all_inner_texts()[1:] == [
        "Left out as headings: “Nr · Wort”",
        "Left out: the column of numbers.",
    ]
    assert previewed(tablet.reload()) == ["Oma", "Opa", "Größe", "Ja, gut"]


def test_a_draft_of_format_1_keeps_its_numbers_through_saving_and_editing(tablet):
    tablet.remember("word-drafts", {"": "\n".join(NUMBERED)})
    assert previewed(tablet.open("pack-words")) == NUMBERED
    tablet.do("save").tap('[href^="#pack-words/"]')
    field = tablet.part("text")
    field.fill(field.input_value() + "\nEcho")
    assert previewed(tablet) == [*NUMBERED, "Echo"]


def test_a_list_that_cannot_be_read_says_why_and_is_not_lost(tablet):
    tablet.open("pack-words").part("text").fill('["Harbour", "Echo"')
    tablet.pick(more=b"Storm")
    assert "looks like JSON" in tablet.toast
    assert tablet.reload().part("text").input_value() == '["Harbour", "Echo"'
    assert "looks like JSON" in tablet.part("objection").inner_text()


@pytest.mark.parametrize("brand", [b"heic", b"mif1"])
def test_a_heic_photo_that_the_browser_cannot_decode_gets_advice(tablet, monkeypatch, brand):
    async def refuse(file):
        raise photos.Undecodable

    monkeypatch.setattr(photos, "fingerprint", refuse)
    tablet.open("pack-photos").pick(IMG_1=b"\0\0\0\x18ftyp" + brand + bytes(9), notes=b"no photo")
    other, heic = tablet.wait(1).part("problems").locator("p").all_inner_texts()
    assert other == "This browser cannot read as a picture: notes"
    assert "HEIC photos: IMG_1. Add them in Safari, or export them" in heic
