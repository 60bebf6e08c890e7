"""The document: its elements, its focus and its inputs."""
