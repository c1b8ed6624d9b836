import sys

if sys.argv[1:2] == ["--helper"]:
    from ubongo_desktop.helpers import run

    run(*sys.argv[2:])

from ubongo_desktop.cli import main

raise SystemExit(main())
