import sys
from pathlib import Path

from service.spec.document import render

Path(sys.argv[1]).write_text(render(), encoding="utf-8")
