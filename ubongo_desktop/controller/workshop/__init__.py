"""Making and printing cards."""
