"""Ways to drive the companion as its users would, for the benchmarks and the tests."""
