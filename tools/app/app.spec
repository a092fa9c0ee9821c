# PyInstaller runs this file. The recipe is in a module, so that it is linted and typed.
from pathlib import Path

from tools.app.recipe import build

build(Path(workpath))
