import os
import sys
from pathlib import Path

# Here, so that no test, benchmark or picture can open a table to the network round it.
os.environ["UBONGO_BIND"] = "127.0.0.1"
# Nor reach a printer: Qt looks for the print server at a socket that is not there.
os.environ["CUPS_SERVER"] = str(Path(__file__).with_name("no-print-server"))
# The makers of assets and packages are scripts, and import each other by their bare names.
sys.path.append(str(Path(__file__).parents[1] / "packaging"))
