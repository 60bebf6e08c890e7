"""Times, in the one spelling that sorts."""

from datetime import UTC, datetime


def now() -> str:
    return read(datetime.now(UTC))


def read(data: object) -> str:
    """Nothing if `data` is not a time."""
    try:
        return datetime.fromisoformat(str(data)).astimezone(UTC).isoformat(timespec="milliseconds")
    except (ValueError, OverflowError, OSError):
        return ""
