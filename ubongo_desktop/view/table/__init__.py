"""The one OpenGL viewport."""
