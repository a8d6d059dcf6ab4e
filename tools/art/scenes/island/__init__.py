"""The League's map: one island, seen from above at a slant, at the title picture's sunset."""
