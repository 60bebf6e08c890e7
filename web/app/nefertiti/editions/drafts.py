"""What has been typed but not saved, faults and all. It is kept at every key."""

from typing import Any

from web.app.browser import settings
from web.app.nefertiti.editions import form

SETTING = "edition-drafts"
VERSION = 1

# Where storage is full or denied, a draft lasts the visit.
_unkept: dict[str, form.Fields] = {}


def kept() -> dict[str, form.Fields]:
    """By the id of the edition."""
    return {
        id: form.restored(draft["fields"])
        for id, draft in _stored().items()
        if isinstance(draft, dict) and isinstance(draft.get("fields"), dict)
    } | _unkept


def keep(id: str, fields: form.Fields) -> None:
    draft = {"version": VERSION, "fields": fields}
    settings.put(SETTING, _stored() | {id: draft})
    _unkept.pop(id, None)
    if _stored().get(id) != draft:
        _unkept[id] = fields


def discard(id: str) -> None:
    _unkept.pop(id, None)
    settings.put(SETTING, {other: draft for other, draft in _stored().items() if other != id})


def _stored() -> dict[str, Any]:
    return dict(settings.get(SETTING, {}))
