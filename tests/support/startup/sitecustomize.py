"""Runs first in each Python that a test starts, since the root conftest.py puts it on the path.

Most of a kernel's short life is importing, which makes many objects and little garbage.
"""

import atexit
import gc

gc.set_threshold(50_000)
# Python would look through every object for garbage several times as it exits.
atexit.register(gc.freeze)
