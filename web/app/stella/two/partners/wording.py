"""What is said of today's table."""

from collections.abc import Sequence
from datetime import date

from web.app.browser import intl
from web.app.shell.i18n import _, ngettext

# As the rules have it, which home does not import
ASKED = (3, 4, 5, 6)


def stars(rounds: Sequence[int]) -> str:
    return _("{lit} of {sky} stars", lit=sum(rounds), sky=sum(ASKED))


def days_in_a_row(days: int) -> str:
    return ngettext("{n} day in a row", "{n} days in a row", days)


def to_share(day: date, partner: str, rounds: Sequence[int], link: str) -> str:
    """It tells how many stars each round lit, and not which pictures did."""
    rows = (("★" * lit).ljust(asked, "☆") for lit, asked in zip(rounds, ASKED, strict=False))
    table = _("Stella with {name}, {date}", name=partner.title(), date=intl.whole_date(day))
    return f"{table} · {' '.join(rows)} · {stars(rounds)} · {link}"
