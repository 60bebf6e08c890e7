from game_core.cli import main

raise SystemExit(main())
