"""Tsumi players."""
