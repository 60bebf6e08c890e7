import pytest

from web.app.browser.media import photos


@pytest.fixture
def undecodable(monkeypatch):
    async def refuse(file):
        raise photos.Undecodable

    monkeypatch.setattr(photos, "fingerprint", refuse)


@pytest.mark.usefixtures("undecodable")
def test_a_zip_of_photos_gets_advice(tablet):
    tablet.open("pack-photos").pick(album=b"PK\x03\x04" + bytes(20))
    assert "Unpack album first" in tablet.wait(1).part("problems").inner_text()


@pytest.mark.usefixtures("undecodable")
@pytest.mark.parametrize("brand", [b"heic", b"mif1"])
def test_a_heic_photo_that_the_browser_cannot_decode_gets_advice(tablet, brand):
    tablet.open("pack-photos").pick(IMG_1=b"\0\0\0\x18ftyp" + brand + bytes(9), notes=b"no photo")
    other, heic = tablet.wait(1).part("problems").locator("p").all_inner_texts()
    assert other == "This browser cannot read as a picture: notes"
    assert "HEIC photos: IMG_1. Add them in Safari, or export them" in heic
