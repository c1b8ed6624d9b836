"""Playing at once over the home network: the server, its messages, and the page's files. No Qt."""
