"""The benchmarks: each figure beside its baseline, measured in turns."""
