"""`python -m trash_lessons` is the `trash-lessons` command."""

import sys

from trash_lessons.cli import main

if __name__ == "__main__":
    sys.exit(main())
