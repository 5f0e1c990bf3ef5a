"""Start-up makes no garbage worth looking for. The worker turns the collector on afterward."""

import gc

gc.disable()
