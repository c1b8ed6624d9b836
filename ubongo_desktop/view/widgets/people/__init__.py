"""Players: their faces, ranks and seats."""
