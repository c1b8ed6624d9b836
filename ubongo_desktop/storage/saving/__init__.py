"""What is not finished: matches, runs, builds and the drawing in the workshop."""
