"""One builder: the piece in hand, its aim, a camera and timers. It has no Qt, so it needs no window."""
