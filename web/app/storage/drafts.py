"""What has been typed but not saved, faults and all. It is kept at every key."""

from web.app.browser.storage import settings, updates
from web.app.storage.kind import VERSION

Fields = dict[str, str]


class Drafts:
    def __init__(self, setting: str) -> None:
        self._setting = setting
        # Where storage is full or denied, drafts last only the visit.
        self.are_stored = True

    def all(self) -> dict[str, Fields]:
        """By the id of what they change."""
        found = {}
        for id, draft in settings.get(self._setting, {}).items():
            match draft:
                case {"fields": dict(fields)}:
                    found[id] = {name: text for name, text in fields.items() if type(text) is str}
                case str():  # A draft without a version is the text of a word list.
                    found[id] = {"text": draft}
        return found

    def keep(self, id: str, fields: Fields | None) -> None:
        """Without `fields`, the draft is discarded."""
        drafts = settings.get(self._setting, {})
        if drafts.pop(id, None) or fields:
            drafts |= {id: {"version": VERSION, "fields": fields}} if fields else {}
            self.are_stored = settings.put(self._setting, drafts) or not drafts
            updates.postpone(self, not self.are_stored)
