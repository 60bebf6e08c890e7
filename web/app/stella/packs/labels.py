"""What the screens say about a pack."""

from game_core.stella import PICTURES
from web.app.shell.i18n import _, ngettext
from web.app.stella.packs.pack import PHOTOS, Pack


def title(pack: Pack) -> str:
    return pack.name or (_("Our pictures") if pack.kind == PHOTOS else _("Our words"))


def size(pack: Pack) -> str:
    if pack.kind == PHOTOS:
        return ngettext("{n} picture", "{n} pictures", len(pack.items))
    return ngettext("{n} word", "{n} words", len(pack.items))


def filling(pack: Pack) -> str:
    if pack.kind != PHOTOS or len(pack.items) >= PICTURES:
        return ""
    return ngettext(
        "A game needs 30 pictures, so the built-in deck adds {n}.",
        "A game needs 30 pictures, so the built-in deck adds the other {n}.",
        PICTURES - len(pack.items),
    )
