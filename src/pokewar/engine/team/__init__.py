"""Team Battle's rules as plain functions, which its referee and the search both call."""
