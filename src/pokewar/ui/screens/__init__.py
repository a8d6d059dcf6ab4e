"""The screens, in groups. They name where to go next, and `ui.routes` takes them there."""
