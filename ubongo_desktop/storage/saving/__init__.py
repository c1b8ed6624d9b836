"""What is not finished: matches, runs, builds and the workshop’s bench."""
