"""Sends and opens the links of a game with a friend far away."""

import json

from tests.drivers import stella
from tests.drivers.stella import picture
from web.paths import ROOT

SAMPLES = json.loads((ROOT / "tests" / "saves" / "links" / "format-1.json").read_bytes())
INVITATION, REPLY = SAMPLES["invitation"]["link"], SAMPLES["reply"]["link"]
# For each round, surest first. Together they light 2, 1, 0 and 6 stars if the host begins.
ANA = ((2, 0, 1), (9, 3, 4, 5), (14, 13, 12, 11, 10), (5, 4, 3, 2, 1, 0))
BEN = ((0, 7, 2), (3, 8, 4, 5), (0, 1, 2, 3, 4), (0, 1, 2, 3, 4, 5))


def begin(tablet, name, **choices):
    """On the screen where an invitation begins."""
    tablet.part("name").fill(name)
    for part, value in choices.items():
        tablet.part(part).select_option(value)
    return tablet.do("start").settle("mark-ahead")


def mark_ahead(tablet, orders):
    for order in orders:
        for position in order:
            tablet.tap(picture(position))
        tablet.do("next")
    return link_on(tablet)


def invite(tablet, name="Ana", orders=ANA, **choices):
    return mark_ahead(begin(tablet.open("invite"), name, **choices), orders)


def link_on(tablet):
    return tablet.settle("send").part("link").input_value()


def follow(tablet, link, screen="friend"):
    """`screen` is where it leads."""
    tablet.go(link.partition("#")[2])
    return tablet.settle(screen)


def accept(tablet, link, name):
    follow(tablet, link).part("name").fill(name)
    return tablet.do("play").settle("stella-table")


def play(tablet, orders):
    """As the only person at a table for two, who shows their marks in these orders."""
    for order in orders:
        for position in order:
            tablet.tap(picture(position))
        tablet.do("finish")
        while stella.stage(stella.come_to_rest(tablet)) == "reveal":
            unshown = stella.marked(tablet)
            tablet.tap(picture(next(each for each in order if each in unshown)))
        tablet.do("continue")
    return tablet


def send_back(tablet):
    return link_on(tablet.tap(tablet.part("send-back")))


def watch(tablet):
    for _round in range(4):
        stella.come_to_rest(tablet).do("continue")
    return tablet


def paste(tablet, text):
    tablet.open("shelf").tap('[data-open="paste-link"]').part("pasted").fill(text)
    return tablet.do("follow-link")
