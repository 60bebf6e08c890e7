"""What is too large for Python to hold goes through the browser's streams and blobs."""

import json
from io import BytesIO
from random import Random
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from tests.drivers.shelf import bring, download

PHOTOS = {f"{n:032x}": b"\xff\xd8\xff" + Random(n).randbytes(450_000) for n in range(16)}


def zipped(files, method):
    with ZipFile(buffer := BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def repacked_backup():
    identity = {"format": "lantern-ankh-pack", "version": 1, "id": "a" * 24, "kind": "photos"}
    files = {f"photos/{photo}.jpg": jpeg for photo, jpeg in PHOTOS.items()}
    files["pack.json"] = json.dumps(identity | {"name": "Sea", "photos": [*PHOTOS]})
    contents = {"format": 1, "kind": "lantern-ankh-backup", "settings": {}}
    contents |= {"games": [], "editions": [], "damaged": [], "packs": [{"file": "pack"}]}
    files = {"backup.json": json.dumps(contents), "pack": zipped(files, ZIP_STORED)}
    return zipped(files, ZIP_DEFLATED)


def test_the_photos_of_a_large_backup_come_out_as_they_went_in(tablet):
    assert "Added: 1 pack" in bring(tablet.open("shelf"), first=repacked_backup())
    _name, content = download(tablet.do("back-up"))
    backup = ZipFile(BytesIO(content))
    pack = ZipFile(BytesIO(backup.read("packs/1-Sea-aaaaaa.lanternpack")))
    assert {photo: pack.read(f"photos/{photo}.jpg") for photo in PHOTOS} == PHOTOS
    assert "Already here: 1 pack" in bring(tablet, second=content)
