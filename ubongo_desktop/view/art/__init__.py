"""Pictures drawn with QPainter. The window, the table and the printed page all share them."""
