"""The little of the browser that the slate needs."""

import json

import js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any as Element

TOAST_MILLISECONDS = 4000


def part(name: str, within: "Element" = js.document) -> "Element":
    return within.querySelector(f'[data-part="{name}"]')


def repeat(parent: "Element", count: int) -> list["Element"]:
    """Fill `parent` with clones of its `<template>` child."""
    template = parent.querySelector(":scope > template")
    clones = [js.document.importNode(template.content.firstElementChild, 1) for _ in range(count)]
    for clone in clones:
        template.before(clone)
    return clones


def nearest(element: "Element", name: str) -> int:
    """The number in `data-name`, here or on an ancestor."""
    return int(element.closest(f"[data-{name}]").getAttribute(f"data-{name}"))


def render(language: str) -> None:
    """Lay out the views afresh. For a language that this release lacks, the present one stays."""
    root = js.document.documentElement
    if js.document.getElementById(f"views-{language}"):
        root.lang = language
    template = js.document.getElementById(f"views-{root.lang}")
    toast = js.document.getElementById("toast")
    toast.textContent = ""
    js.document.body.append(toast)
    js.document.getElementById("app").replaceChildren(js.document.importNode(template.content, 1))


def show_view(name: str) -> None:
    view = js.document.querySelector(f'[data-view="{name}"]')
    if view.hidden:
        for other in js.document.querySelectorAll("[data-view]"):
            other.hidden = True
        view.hidden = False
        heading = view.querySelector("h1")
        js.document.title = heading.textContent + " · Stella"
        heading.focus()


def toast(sentence: str) -> None:
    element = js.document.getElementById("toast")
    # Nothing shows above an open dialog but what is inside it.
    (js.document.querySelector("dialog[open]") or js.document.body).append(element)
    element.textContent = sentence
    element.animate(_to_js({"opacity": [1, 1, 0], "offset": [0, 0.93]}), TOAST_MILLISECONDS)


def qr_code(text: str) -> str:
    """The address of an image."""
    image = js.encodeQR(text, "svg", _to_js({"ecc": "medium", "border": 4}))
    return f"data:image/svg+xml,{js.encodeURIComponent(image)}"


def recall() -> object:
    return json.loads(js.JSON.stringify(js.settings.recall("slates")))


def remember(memory: object) -> None:
    js.settings.remember("slates", _to_js(memory))


def _to_js(data: object) -> "Element":
    return js.JSON.parse(json.dumps(data))
