"""Says aloud what the screen shows.

switch    turns speech on and off, and is all that is loaded for a player who never does
narrator  decides what to say, from what scenes and widgets `describe`
voice     the screen reader or the system's voice
"""
