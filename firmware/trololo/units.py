"""Every time in the box is a whole number of nanoseconds on one monotonic clock."""

US = 1_000
MS = 1_000_000
SECOND = 1_000_000_000


def ns(seconds: float) -> int:
    return round(seconds * SECOND)


def earliest(*times: int | None) -> int | None:
    """The first of these deadlines, where None is no deadline."""
    return min([time for time in times if time is not None], default=None)
