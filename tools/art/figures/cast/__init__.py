"""The people of the League, and the faces of the Rookie and Rival CPUs."""
