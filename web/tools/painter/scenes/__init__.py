"""The pictures, a few to a module. Every module here is found by `scene.scenes`."""
