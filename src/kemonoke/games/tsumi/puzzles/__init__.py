"""Puzzles (詰めつみ): positions to be won within one turn, and the short lessons made of them."""
