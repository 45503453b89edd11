"""Builds and runs a program. Nothing here knows of the puzzle."""
