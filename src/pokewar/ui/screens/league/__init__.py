"""The League: its home, and every screen of a run. `flow` says which comes next."""
