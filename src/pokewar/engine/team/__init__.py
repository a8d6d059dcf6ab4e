"""Team Battle's rules. All but its referee are plain functions, which a search can call too."""
