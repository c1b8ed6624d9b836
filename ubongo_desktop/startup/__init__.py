"""Getting to a window, or saying in plain words why there is none. `system` must load without Qt."""
