import sys

from dropcard_tk.cli import main

sys.exit(main())
