"""Puzzles: short Team Battle endings with open hands, and a solver that proves and defends them."""
