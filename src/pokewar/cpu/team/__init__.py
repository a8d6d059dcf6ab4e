"""Team Battle's opponents and win chance. docs/champion.md explains the reasoning."""
