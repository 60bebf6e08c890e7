"""The part of a table that a finished game needs: its story, its news and its postcard."""

from typing import Any

from web.app.browser import intl
from web.app.browser.dom.node import Node
from web.app.browser.storage import files
from web.app.shell.screen import Screen
from web.app.storage import moments
from web.app.table.chronicle.news import News
from web.app.table.ending import results, story
from web.app.table.games import GAMES
from web.app.table.match import Match
from web.app.table.narrator import Narrator
from web.app.table.seats.faces import face_at

MOST_NEWS = 3


class Ending:
    def __init__(
        self, screen: Screen, narrator: Narrator[Any], match: Match[Any, Any], score: results.Score
    ) -> None:
        self._screen, self._narrator, self._match, self._score = screen, narrator, match, score
        self._news = News(screen, match.id)

    def draw(self, score: results.Score) -> None:
        """`score` is given afresh, as the page's language may have changed."""
        self._score, root, names = score, self._screen.root.part("ending"), self._match.names
        self._screen.root.data(view="ending")
        root.part("ending-replay").attr(href=f"#{self._match.address}/replay")
        told, news = score.story(names), self._news.lines(names)[:MOST_NEWS]
        for item, line in root.part("news").show(bool(news)).repeat(news):
            item.text(line)
        story.draw(root, told)
        results.draw(root, score, told.mentions, self._match)
        self._screen.afterwards(self._read_verdict)

    async def _read_verdict(self) -> None:
        score = self._score
        stars = [score.remark] if score.shared_verdict else []
        await self._narrator.read(stars, results.headline(score, self._match))

    def on_moment(self, pile: Node) -> None:
        moment = self._score.story(self._match.names).moments[int(pile["moment"])]
        story.enlarge(self._screen.root.part("ending").part("moment"), moment)

    async def on_postcard(self, button: Node) -> None:
        from web.app.browser.media import canvas
        from web.app.table.ending import postcard

        match, score = self._match, self._score
        names, standing, game = match.names, match.standing(), GAMES[match.record.game]
        totals = [None] * len(names) if score.shared_verdict else standing.scores
        ranking = [
            postcard.Place(seat, face_at(match, seat), names[seat], totals[seat])
            for seat in results.ranked(standing)
        ]
        started = moments.read(match.record.extras.get("started"))
        when = started and intl.date_and_time(started)
        imprint = " · ".join(filter(None, (score.remark, game.title, when, "Lantern & Ankh")))
        verdict = results.headline(score, match)
        shapes = postcard.shapes(score.story(names), verdict, ranking, imprint)
        image = await canvas.jpeg(self._screen.root, postcard.WHOLE, shapes)
        files.offer(f"{game.name}-{match.id[:8]}.jpg", "image/jpeg", image)
