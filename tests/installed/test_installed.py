"""Installs the package in both ways, into clean environments outside the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
import venv
from urllib.request import ProxyHandler, build_opener

from tests.game_core.pipes import unread
from web.paths import CACHE, NODE_MODULES, ROOT
from web.site.build import assemble
from web.site.files import read

RECORDS = ROOT / "tests" / "records"
# Nothing of the checkout may be on the path.
CLEAN = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=CLEAN, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_of_checkout(folder):
    """With what is not committed yet, but without what git ignores."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def pip(*arguments, cwd):
    run(sys.executable, "-m", "pip", "--disable-pip-version-check", *arguments, cwd=cwd)


def install(source, folder):
    """Returns the command."""
    venv.create(folder / "environment", symlinks=os.name != "nt")
    pip("--python", folder / "environment", "install", source, cwd=folder)
    return folder / "environment" / ("Scripts" if os.name == "nt" else "bin") / "lantern-ankh"


def check(command, folder):
    packages = next((folder / "environment").rglob("site-packages"))
    installed = {path.name for path in packages.iterdir() if path.suffix != ".dist-info"}
    assert installed == {"game_core", "lantern_ankh"}

    run(command, "export", "out", cwd=folder)
    exported = read((folder / "out").rglob("*"), folder / "out")
    assert {".nojekyll", "index.html", "service-worker.js"} <= set(exported)

    arguments = [command, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(arguments, cwd=folder, env=CLEAN, stdout=subprocess.PIPE) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline().decode())[0]
            with build_opener(ProxyHandler({})).open(address) as response:
                assert response.read() == exported["index.html"]
        finally:
            server.terminate()

    for arguments in (
        ["replay", RECORDS / "stella-whole-1.json", RECORDS / "nefertiti-whole-1.json"],
        ["suggest", "--seed", "1", RECORDS / "nefertiti-unfinished.json"],
        ["review", RECORDS / "nefertiti-unfinished.json"],
        ["simulate", "nefertiti", "--players", "easy,easy,random", "--games", "1", "--seed", "1"],
    ):
        expected = run(sys.executable, "-m", "game_core", *arguments, cwd=ROOT)
        assert run(command, *arguments, cwd=folder) == expected
        assert "error" not in json.loads(expected.splitlines()[0])
    assert unread(command, "replay", RECORDS / "stella-whole-1.json", cwd=folder) == (1, "")
    assert unread(command, "export", "unread", cwd=folder) == (1, "")
    return exported


def test_a_wheel_built_here_gives_the_command(tmp_path):
    site = assemble()
    checkout = copy_of_checkout(tmp_path / "checkout")
    # As after `python build.py`, and copies, so that nothing can happen to ours
    for folder in (NODE_MODULES, CACHE):
        unfinished = shutil.ignore_patterns("tmp*")
        shutil.copytree(folder, checkout / folder.name, ignore=unfinished)
    pip("wheel", "--wheel-dir", tmp_path, ".", cwd=checkout)
    shutil.rmtree(checkout)
    (wheel,) = tmp_path.glob("lantern_ankh-*-py3-none-any.whl")

    assert check(install(wheel, tmp_path), tmp_path) == site


def test_a_git_url_gives_the_command_and_the_same_site_from_nothing(tmp_path):
    repository = copy_of_checkout(tmp_path / "repository")
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "All"]):
        run("git", *step, cwd=repository)

    exported = check(install(f"git+{repository.as_uri()}", tmp_path), tmp_path)

    # Reproducible, so that a new release does not make tablets fetch the same runtime again.
    assert exported == assemble()


def test_the_build_hook_gets_the_locked_versions_of_the_build_group():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    lock = (ROOT / "requirements-build.txt").read_text("utf-8")
    locked = dict(re.findall(r"^([\w-]+)==(\S+)", lock, re.MULTILINE))
    _backend, *tools = project["build-system"]["requires"]
    assert tools == [f"{name}=={locked[name]}" for name in project["dependency-groups"]["build"]]
