"""Drawing. Scenes use `canvas`, in stage units; the other modules make its pictures, in pixels."""
