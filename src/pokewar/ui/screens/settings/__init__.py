"""What the player can choose about looks, sound and the coach."""
