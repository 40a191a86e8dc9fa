"""Speed, memory and effort, each beside a baseline. Run `python -m tests.benchmarks`."""
