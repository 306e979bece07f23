"""Simulated players, for the tests, the tools and the benchmarks. The rules vet their every move."""
