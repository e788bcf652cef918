"""What the tests and the benchmarks share: throwaway servers, works and moves."""
