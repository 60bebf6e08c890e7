"""Offline play and updates, with real builds and a server that really stops."""

import json
import re
import shutil

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.engines.launch import until
from tests.browser.hosts.hosting import insecure
from tests.browser.hosts.pages import Pages
from tests.drivers import stella
from web.paths import ROOT, STATIC
from web.site import bundles
from web.site.build import build

MINUTE = 60_000
LOADS = """(addresses) => Promise.all(addresses.map((address) => {
  const image = Object.assign(new Image(), { src: address });
  return image.decode().then(() => true, () => false);
}))"""
CACHED = """async (scope) => {
  const name = (await caches.keys()).find((name) => name.endsWith(scope));
  const requests = await (await caches.open(name)).keys();
  return requests.map(({ url }) => url.replace(scope, "").split("?")[0]);
}"""
HEAR_WORKERS = """() => {
  const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data");
  Object.defineProperty(MessageEvent.prototype, "data", {
    get() {
      window.suggested ||= /type.*place.*market/.test(JSON.stringify(get.call(this)));
      return get.call(this);
    },
  });
}"""
TOLD_TO_THE_OLD_WORKER = """async () => {
  const registration = await navigator.serviceWorker.ready, told = [];
  await new Promise((resolve) => {
    registration.active.postMessage = (message) => told.push(message);
    registration.update = resolve;
    dispatchEvent(new Event("online"));
  });
  delete registration.active.postMessage;
  delete registration.update;
  return told;
}"""
LOOK_AGAIN = """() => new Promise((resolve) => {
  navigator.serviceWorker.addEventListener("message", () => resolve());
  dispatchEvent(new Event("online"));
})"""


@pytest.fixture(scope="session")
def next_release(tmp_path_factory):
    """A build whose Python differs, and so its page, but not its runtime."""
    folder, app_data = tmp_path_factory.mktemp("next"), bundles.app_data
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bundles, "app_data", lambda: app_data() | {"news.txt": b"New"})
        build(folder)
    return folder


@pytest.fixture
def folder(site_folder, tmp_path):
    return shutil.copytree(site_folder, tmp_path / "games")


@pytest.fixture
def host(folder):
    with Pages(folder.parent) as host:
        yield host


@pytest.fixture
def tablet(new_tablet, host):
    tablet = new_tablet(f"{host.address}games/", service_workers="allow")
    tablet.context.clock.install()
    return tablet


def publish(release, folder):
    shutil.rmtree(folder)
    shutil.copytree(release, folder)


def release_in(folder):
    return re.search(r'data-release="(\w+)"', (folder / "index.html").read_text("utf-8"))[1]


def cacheable(folder):
    names = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
    return {
        name
        for name in names
        if not name.startswith(("slate/", "large-cards/", ".", "service-worker", "preview"))
    }


def expect_release(tablet, folder):
    manifest = tablet.page.locator("link[rel=manifest]")
    expect(manifest).to_have_attribute("data-release", release_in(folder), timeout=MINUTE)
    tablet.settle()


def expect_offline(tablet, state):
    expect(tablet.page.locator("html")).to_have_attribute("data-offline", state, timeout=MINUTE)


def expect_update_to_wait(tablet):
    """Let the tabs come to rest, and see the new worker through an attempt to take over."""
    tablet.context.clock.run_for(5000)
    attempt = """async () => {
      let skipped = false;
      const skip = skipWaiting;
      self.skipWaiting = () => ((skipped = true), skip());
      await takeOver();
      return skipped;
    }"""
    assert not tablet.context.service_workers[-1].evaluate(attempt)
    assert tablet.page.evaluate("async () => !!(await navigator.serviceWorker.ready).waiting")


def cut_off(tablet, host):
    """Stop the server, and empty the HTTP cache, which would stand in for ten minutes."""
    host.stop()
    tablet.context.new_cdp_session(tablet.page).send("Network.clearBrowserCache")


def recorded(name, moves):
    record = json.loads((ROOT / "tests" / "records" / f"{name}.json").read_bytes())
    return record | {"moves": record["moves"][:moves]}


def test_after_one_visit_everything_works_with_the_server_stopped(tablet, host, folder):
    # This also runs in the error page at the end, which is insecure and so has no service workers.
    tablet.page.add_init_script(
        """if (isSecureContext) {
          const { register } = ServiceWorkerContainer.prototype;
          ServiceWorkerContainer.prototype.register = function (script) {
            window.registeredWhen ??= document.documentElement.dataset.state;
            return register.call(this, script);
          };
        }"""
    )
    tablet.open()
    expect_offline(tablet, "ready")
    expect(tablet.find('[data-notice="ready"]')).to_have_text("Ready to play offline")
    assert tablet.page.evaluate("registeredWhen") == "ready"
    assert set(tablet.page.evaluate(CACHED, tablet.address)) == cacheable(folder)
    assert sum(path.endswith(".wasm") for path in host.requests) == 1

    cut_off(tablet, host)
    tablet.page.goto(f"{tablet.address}?from=chat")
    tablet.settle("home").tap('[data-language="de"]')
    expect(tablet.find('[data-notice="ready"]')).to_have_text("Auch ohne Internet spielbar")
    pictures = [f"cards/{path.name}" for path in (STATIC / "cards").glob("*.webp")]
    assert tablet.page.evaluate(LOADS, pictures) == [True] * len(pictures)

    tablet.remember("pace", "instant")
    tablet.set_up("stella", stella.NAMES[:3], ["", "", "normal"])
    stella.mark_all(tablet, [[0], [0]])
    assert {move["seat"] for move in tablet.record().moves if move["type"] == "mark"} == {0, 1, 2}

    # Were the worker to fail, `normal` would move for `hard`; so the worker itself is heard.
    record = recorded("nefertiti-whole-1", 0)
    record["players"][2]["computer"], record["players"][0]["computer"] = "hard", "normal"
    tablet.page.evaluate(HEAR_WORKERS)
    tablet.resume(record)
    tablet.page.wait_for_function("() => window.suggested")
    expect(tablet.part("prompt")).to_contain_text("Ben,")

    with pytest.raises(Exception, match="ERR_CONNECTION_REFUSED"):
        tablet.page.goto(f"{tablet.address}slate/")


def test_a_large_card_comes_when_enlarged_is_kept_and_else_the_small_one_serves(tablet, host):
    def enlarged(position):
        tablet.tap(stella.picture(position))
        sharp = tablet.find(f'.strip [data-position="{position}"] [data-part="sharp"]')
        width = sharp.evaluate("(image) => image.decode().then(() => image.naturalWidth)")
        tablet.tap(stella.CLOSE)
        return width

    tablet.resume(stella.dealt(3))
    expect_offline(tablet, "ready")
    assert not any("large-cards" in path for path in host.requests)
    assert enlarged(0) == 960
    first = tablet.find(".pictures img").first.get_attribute("src")
    until(
        lambda: tablet.page.evaluate("async (a) => !!(await caches.match(a))", f"large-{first}"),
        "it",
    )
    cut_off(tablet, host)
    tablet.reload()
    assert (enlarged(0), enlarged(14)) == (960, 480)


def test_a_release_waits_for_every_tab_and_the_game_ends_on_it(
    tablet, host, folder, site_folder, next_release
):
    whole = recorded("stella-whole-1", None)
    tablet.resume(recorded("stella-whole-1", -1))
    expect_offline(tablet, "ready")
    playing, resting = tablet.page, tablet.context.new_page()
    tablet.page = resting
    tablet.open()

    publish(next_release, folder)
    host.requests.clear()
    tablet.context.new_cdp_session(playing).send("Network.clearBrowserCache")
    tablet.context.clock.fast_forward(31 * MINUTE)
    expect(tablet.find('[data-notice="update"]')).to_be_visible(timeout=MINUTE)
    expect_update_to_wait(tablet)
    assert tablet.page.evaluate(TOLD_TO_THE_OLD_WORKER) == [], "It would hold up the takeover."
    fetched = {path.removeprefix("/games/") for path in host.requests}
    changed = cacheable(next_release) - cacheable(site_folder)
    assert fetched == changed | {"index.html", "service-worker.js"}
    assert not any(name.startswith("pyodide") for name in changed)

    # The old files are gone from the server, but a reload in mid-game still gets them all.
    tablet.page = playing
    tablet.reload()
    expect_update_to_wait(tablet)
    expect_release(tablet, site_folder)

    tablet.open("stella").find('[name="name-0"]').fill("Half typ")
    expect_update_to_wait(tablet)

    tablet.page.evaluate("document.documentElement.toggleAttribute('data-postpone-update')")
    tablet.open()
    expect_update_to_wait(tablet)

    cut_off(tablet, host)
    tablet.page.evaluate("document.documentElement.toggleAttribute('data-postpone-update')")
    for tablet.page in (resting, playing):
        expect_release(tablet, next_release)
    assert set(tablet.page.evaluate(CACHED, tablet.address)) == cacheable(next_release)
    expect(tablet.open("stella").find('[name="name-0"]')).to_have_value("Half typ")

    tablet.open("stella-table/test")
    stella.reveal(tablet)
    tablet.do("continue")
    names = [player["name"] for player in whole["players"]]
    assert tablet.final_scores() == dict(zip(names, whole["expect"]["scores"], strict=True))


def test_a_half_published_release_is_refused_until_it_is_whole(
    tablet, folder, site_folder, next_release
):
    # The first visit gets the last release's page, as from a cache, and the new worker.
    tablet.page.add_init_script(
        """const { register } = ServiceWorkerContainer.prototype;
        const allowed = new Promise((resolve) => (window.allow = resolve));
        ServiceWorkerContainer.prototype.register = async function (script) {
          await allowed;
          const registration = await register.call(this, script);
          const worker = registration.installing;
          worker?.addEventListener("statechange", () => (window.installation = worker.state));
          return registration;
        };"""
    )
    tablet.open()
    publish(next_release, folder)
    shutil.copy(site_folder / "index.html", folder)
    tablet.page.evaluate("allow()")
    tablet.page.wait_for_function("() => window.installation === 'redundant'")
    expect_offline(tablet, "")
    tablet.problems[:] = [each for each in tablet.problems if "integrity" not in each]

    shutil.copy(next_release / "index.html", folder)
    tablet.page.evaluate("dispatchEvent(new Event('online'))")
    expect_release(tablet, next_release)


def test_a_nested_copy_has_its_own_cache_and_saves(tablet, host, folder, site_folder, next_release):
    outer, inner = tablet.address, f"{tablet.address}beta/"
    shutil.copytree(site_folder, folder / "beta")
    tablet.set_up("stella", stella.NAMES[:3])
    expect_offline(tablet, "ready")

    tablet.page.goto(inner)
    expect_offline(tablet.settle("home"), "ready")
    assert tablet.in_store("games", "(store) => store.count()") == 0

    # Whatever deletes a cache, the next look mends it.
    tablet.page.evaluate("async () => caches.delete((await caches.keys()).at(-1))")
    tablet.page.evaluate(LOOK_AGAIN)

    publish(next_release, folder)
    shutil.copytree(site_folder, folder / "beta")
    tablet.page.goto(outer)
    expect_release(tablet, next_release)
    assert tablet.in_store("games", "(store) => store.count()") == 1

    cut_off(tablet, host)
    tablet.page.goto(inner)
    expect_release(tablet, site_folder)
    assert set(tablet.page.evaluate(CACHED, inner)) == cacheable(site_folder)


def test_an_ipad_on_plain_http_is_told_how_to_install_but_promised_nothing(new_tablet, site):
    tablet = new_tablet(insecure(site), service_workers="allow")
    tablet.page.add_init_script("navigator.standalone = false")
    tablet.open()
    assert not tablet.page.evaluate("'serviceWorker' in navigator")
    expect(tablet.find("[data-notice]")).to_have_text(["Add to Home Screen"])
    tablet.tap('[data-notice="install"]')
    expect(tablet.part("install")).to_contain_text("The app starts empty")
    tablet.set_up("stella", stella.NAMES[:3])


def test_the_manifest_names_icons_of_the_sizes_it_states(site_folder):
    icons = json.loads((site_folder / "manifest.webmanifest").read_bytes())["icons"]
    for icon in icons:
        with Image.open(site_folder / icon["src"]) as image:
            assert f"{image.width}x{image.height}" == icon["sizes"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
