import sys
from pathlib import Path

# The makers of packages are scripts, and import each other by their bare names.
sys.path.append(str(Path(__file__).parents[2] / "packaging"))
