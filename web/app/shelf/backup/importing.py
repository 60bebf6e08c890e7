"""Takes in a backup, or the record of a single game."""

from collections import Counter

from game_core import Refusal
from web.app.browser.storage.files import Chosen
from web.app.shelf.backup import settings
from web.app.shelf.backup.file import Backup, BackupProblem, kinds
from web.app.shelf.backup.progress import Progress, telling
from web.app.shell.screen import Visit
from web.app.storage import collection
from web.app.storage.merging import Report, merging
from web.app.table.saves.kind import SAVES

# What an editor may put before the first brace: a byte order mark, UTF-16's zeros, white space
PREAMBLE = b"\xef\xbb\xbf\xfe\xff\0 \t\r\n"


async def import_file(visit: Visit, file: Chosen, progress: Progress) -> Report:
    """Goes by the content, whatever the file is called. Raises a `Refusal`, and changes nothing."""
    saves, head = collection.of(visit, SAVES), await file.head(1024)
    if head.lstrip(PREAMBLE).startswith(b"{"):
        return await saves.import_file(file.within(SAVES.budget.each))
    if not head.startswith(b"PK"):
        raise Refusal(BackupProblem.FOREIGN)
    backup, report = await Backup.open(file.content), Report(Counter())
    await saves.flush()
    has_played = bool(await visit.database.keys(SAVES.store))
    moved: dict[str, str] = {}
    async with merging(visit.database, *kinds()) as merges:
        async for listed in telling(progress, backup.listed):
            kind, parcel = await backup.unpack(*listed)
            outcome, id = await merges[kind].add(parcel)
            report.tally[outcome, kind] += 1
            moved |= {} if kind is SAVES else {parcel.id: id}
    things = {id for kind in merges if kind is not SAVES for id in merges[kind].stored_ids()}
    here = settings.Here(has_played, things, moved)
    return report._replace(remark=settings.take_over(backup.settings, here))
