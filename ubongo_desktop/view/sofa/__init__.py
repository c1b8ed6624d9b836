"""Working any screen with a gamepad."""
