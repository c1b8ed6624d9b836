from ubongo_desktop.cli import main

raise SystemExit(main())
