"""The database, and the files that people bring. No Qt."""
