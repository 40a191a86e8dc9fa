"""Speed, memory and effort, each beside a baseline. Run `python -m tools.benchmarks`."""
