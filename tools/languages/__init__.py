"""Keeps the translations complete, compiled and within their room on the screen."""
