"""What every screen is built from. It knows no screen."""
