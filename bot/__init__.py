"""Everything around the engine: Discord, the terminal, storage and pictures."""

import zoneinfo

__version__ = "1.2.0"  # as in pyproject.toml. A host may run a copy that was never installed.

# Take time zones from the pinned `tzdata` package. The system's copy, which would come first, may
# be years out of date.
zoneinfo.reset_tzpath(())
