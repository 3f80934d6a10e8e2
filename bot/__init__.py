"""Everything around the engine: Discord, the terminal, storage and pictures."""

import zoneinfo

# Take time zones from the pinned `tzdata` package. The system's copy, which would come first, may
# be years out of date.
zoneinfo.reset_tzpath(())
