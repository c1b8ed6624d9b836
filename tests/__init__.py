import os

# Here, so that no test, benchmark or picture can open a table to the network round it.
os.environ["UBONGO_BIND"] = "127.0.0.1"
