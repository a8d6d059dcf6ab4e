"""The people and the machine who play Classic War, where there are no trainers."""
