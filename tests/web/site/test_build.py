import re

import pytest

from web.site import bundles
from web.site.build import assemble
from web.site.files import unzipped

POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; "
    "script-src 'self' 'unsafe-eval'; worker-src 'self' blob:"
)


@pytest.fixture(scope="module")
def files():
    return assemble()


def test_two_builds_are_the_same_to_the_byte(files):
    assert assemble() == files


def test_every_page_has_the_policy_and_no_inline_style_or_absolute_address(files):
    pages = [content.decode() for name, content in files.items() if name.endswith(".html")]
    assert pages
    for page in pages:
        assert f'content="{POLICY}"' in page
        assert not re.search(r'<style|\sstyle=|\s(src|href)="(/|https?:)', page)


def test_all_python_is_shipped_compiled(files):
    for archive in (bundles.WHEEL, "app.zip", "python_stdlib.zip"):
        [content] = [content for name, content in files.items() if name.endswith(archive)]
        assert {".py", ".pyc"} & {name[name.rfind(".") :] for name in unzipped(content)} == {".pyc"}


def test_code_and_styles_lie_under_hashed_names(files):
    code = [name for name in files if re.search(r"/.*\.(m?js|css|wasm|zip|whl|py)$", name)]
    assert code
    assert [name for name in code if not re.search(r"-[0-9a-f]{12}/", name)] == []


def test_a_link_has_a_title_and_a_picture_which_no_player_downloads(files):
    def tags(files):
        head = files["index.html"][:8000].decode()
        return dict(re.findall(r'property="og:(\w+)" content="(.*)"', head))

    assert (tags(files)["title"], tags(files)["image"]) == ("Lantern &amp; Ankh", "./preview.jpg")
    assert files["preview.jpg"] and b"preview.jpg" not in files["service-worker.js"]
    hosted = assemble("https://example.org/games/")
    assert tags(hosted)["image"] == "https://example.org/games/preview.jpg"
