"""The part of the DOM that `web/app/browser` uses, under its JavaScript names. It has no layout."""

# ruff: noqa: N802, N815

import re
from copy import deepcopy
from functools import cache
from types import SimpleNamespace
from unittest.mock import Mock

from cssselect import HTMLTranslator
from lxml import etree

# A table shows one of these, by its `data-view`. All other CSS is for the tests in a browser.
VIEWS = {"board", "ending"}

# A template's content is no part of the document, and all copies of the template share it.
_contents = []


def parse(markup):
    """The `<html>` element of a document."""
    parser = etree.HTMLParser(remove_comments=True)
    parser.set_element_class_lookup(etree.ElementDefaultClassLookup(element=Element))
    root = etree.fromstring(str(markup), parser)
    for template in reversed(root.findall(".//template")):
        _contents.append(content := root.makeelement("content"))
        content.extend(template)
        template.set("content", str(len(_contents) - 1))
    return root


@cache
def _search(selector, axis, *, first=False):
    """With `first`, the search ends early, and only its first result counts."""
    path = HTMLTranslator().css_to_xpath(selector.replace(":scope > ", ""), prefix=f"{axis}::")
    return etree.XPath(f"{path}[1]" if first else path)


def _flag(name):
    return property(
        lambda element: element.hasAttribute(name),
        lambda element, on: element.toggleAttribute(name, bool(on)),
    )


class Dataset:
    def __init__(self, element):
        vars(self)["element"] = element

    def __getattr__(self, name):
        return self.element.get(f"data-{name}")

    def __setattr__(self, name, value):
        self.element.set(f"data-{name}", value)


class Element(etree.ElementBase):
    """All its state lies in attributes, so that equal markup means an equal page."""

    files = ()
    checked, hidden, open = _flag("checked"), _flag("hidden"), _flag("open")
    dataset = property(Dataset)
    href = property(lambda self: self.get("href"))
    lang = property(lambda self: self.get("lang"))
    content = property(lambda self: _contents[int(self.get("content"))])
    firstElementChild = property(lambda self: self[0])
    childElementCount = property(len)
    parentElement = property(lambda self: self.getparent())
    clientWidth, scrollLeft = 1, 0

    def __bool__(self):
        return True

    def querySelectorAll(self, selector):
        return _search(selector, _axis(selector))(self)

    def querySelector(self, selector):
        return next(iter(_search(selector, _axis(selector), first=True)(self)), None)

    def closest(self, selector):
        matching = self._matching(selector)
        return next((each for each in (self, *self.iterancestors()) if each in matching), None)

    def matches(self, selector):
        return self in self._matching(selector)

    def _matching(self, selector):
        if re.search(r"[^,] ", selector):  # A combinator
            return _search(selector, "descendant-or-self")([self, *self.iterancestors()][-1])
        return _search(selector, "ancestor-or-self")(self)

    def contains(self, other):
        return self is other or self in other.iterancestors()

    @property
    def isConnected(self):
        return self.closest("#app") is not None

    def dispatchEvent(self, event):
        """Only `screenleft` is sent to an element."""
        self[:] = []

    def isSameNode(self, other):
        return self is other

    def getAttribute(self, name):
        return self.get(name)

    def setAttribute(self, name, value):
        self.set(name, value)

    def hasAttribute(self, name):
        return name in self.attrib

    def removeAttribute(self, name):
        self.attrib.pop(name, None)

    def toggleAttribute(self, name, on):
        self.set(name, "") if on else self.removeAttribute(name)

    @property
    def style(self):
        return SimpleNamespace(setProperty=lambda name, value: self.set(f"style{name}", value))

    @property
    def textContent(self):
        return "".join(self.itertext())

    @textContent.setter
    def textContent(self, text):
        self[:], self.text = [], text

    @property
    def value(self):
        if self.tag == "select":
            option = self.querySelector("[selected]") or self.querySelector("option")
            return option.value if option else ""
        return self.get("value", "on" if self.get("type") == "checkbox" else self.textContent)

    @value.setter
    def value(self, value):
        if self.tag != "select":
            self.set("value", str(value))
        for option in self.querySelectorAll("option"):
            option.toggleAttribute("selected", option.value == value)

    def before(self, *others):
        for other in others:
            self.addprevious(other)

    def remove(self):
        etree.ElementBase.remove(self.getparent(), self)

    def replaceChildren(self, *children):
        self[:], self.text = children, None

    def cloneNode(self, deep):
        clone = deepcopy(self)
        clone.tail = None
        return clone

    def showModal(self):
        self.open = True

    def close(self):
        self.open = False

    @property
    def hides(self):
        """Whether it keeps itself, and all in it, out of sight."""
        if self.hidden or (self.tag == "dialog" and not self.open):
            return True
        views = VIEWS.intersection(self.get("class", "").split())
        return bool(views) and self.getparent().get("data-view") not in views

    def checkVisibility(self):
        *inner, root = self, *self.iterancestors()
        return root.tag == "html" and not any(each.hides for each in inner)

    def getClientRects(self):
        return SimpleNamespace(length=int(self.checkVisibility()))

    def getBoundingClientRect(self):
        return SimpleNamespace(x=0, y=0, width=0, height=0)

    def focus(self, options=None):
        if self.checkVisibility():
            Document.focused = self

    def scrollIntoView(self, options=None):
        pass

    def animate(self, frames, timing):
        return Mock()


def _axis(selector):
    return "child" if selector.startswith(":scope > ") else "descendant"


class Document:
    hidden = False
    focused = None

    def __init__(self, markup):
        self.documentElement = root = parse(markup)
        self.body = root.find("body")
        self.querySelector, self.querySelectorAll = root.querySelector, root.querySelectorAll
        self.createElement = root.makeelement
        self._listeners = []

    @property
    def activeElement(self):
        return self.focused if self.focused and self.body.contains(self.focused) else self.body

    def getElementById(self, id):
        return self.querySelector(f"#{id}")

    def importNode(self, element, deep):
        return element.cloneNode(deep)

    def addEventListener(self, type, listener):
        self._listeners.append((type, listener))

    def dispatchEvent(self, event):
        for type, listener in list(self._listeners):
            if type == event.type:
                listener(event)
