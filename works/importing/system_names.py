"""Files and folders that a system keeps among a person's own: bins, snapshots and thumbnails."""

import re

# The studio matches dropped files with the same pattern, so it must also be valid JavaScript.
SYSTEM_NAME_PATTERN = "^(?:{})$".format(
    "|".join(
        [
            r"\..*",
            # Windows
            r"\$recycle\.bin|recycler|recycled|system volume information|found\.\d{3}",
            r"(?:eh)?thumbs\.db|desktop\.ini",
            # macOS and Linux
            r"__macosx|network trash folder|temporary items|icon\r|lost\+found",
            # Synology, QNAP and other network drives
            r"[#@]recycle|[#@~]snapshots?|@recently-snapshot|@eadir|@tmp|@sharebin",
            r"@__thumb|@transcode|@syno.*|\$synology.*",
            # Lightroom's previews
            r".*\.lrdata",
        ]
    )
)


def is_system_name(name: str) -> bool:
    return re.match(SYSTEM_NAME_PATTERN, name, re.IGNORECASE | re.DOTALL) is not None
