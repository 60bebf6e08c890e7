import pytest
from playwright.sync_api import sync_playwright

from tests.browser.hosts.hosting import HOST, Host
from tests.browser.tablet import Tablet
from web.site.build import build
from web.tools.tasks.browsers import installed_chromium

# A test's page lives too briefly to repay optimising Pyodide, which is half the cost of a load.
THRIFT = ("--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering", "--disable-gpu")
DISABLED = (
    # Each tablet is a window, for which Chromium would load pages of its own, and a spare process.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
    # This list replaces Playwright's, so it repeats what bears on navigation and input.
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "AvoidCorsURLLoaderRestartOnRedirect"),
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding"),
    *("AimEnabled", "LensOverlay", "MediaRouter", "OptimizationHints", "PreconnectToSearch"),
    *("DestroyProfileOnBrowserClose", "NetworkTimeServiceQuerying"),
)


def launch(chromium, *flags):
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    flags = (rules, *THRIFT, f"--disable-features={','.join(DISABLED)}", *flags)
    return chromium.launch(executable_path=installed_chromium(), args=flags)


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("origin") / "some" / "path"
    build(folder)
    return folder


@pytest.fixture(scope="session")
def site(site_folder):
    """The address of the built site, under a sub-path."""
    with Host(site_folder.parents[1]) as host:
        yield f"{host.address}some/path/"


# Not for the session: Playwright runs an event loop, under which `asyncio.run` fails elsewhere.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright.chromium)


@pytest.fixture
def new_tablet(browser, site):
    """Makes devices. A console error or an outside request on any of them fails the test."""
    tablets = []

    def make(address=site, **options):
        tablets.append(Tablet(browser, address, **options))
        return tablets[-1]

    yield make
    for each in tablets:
        each.context.close()
    assert [problem for each in tablets for problem in each.problems] == []


@pytest.fixture
def tablet(new_tablet):
    return new_tablet()
