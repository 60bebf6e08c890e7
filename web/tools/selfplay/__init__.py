"""Learns the weights of Nefertiti's evaluation from self-play, and measures the result."""
