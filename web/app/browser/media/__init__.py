"""Sound, speech, the camera and images."""
