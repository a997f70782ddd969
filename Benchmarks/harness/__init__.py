"""What the benchmarks share: servers, content, load generators and the report."""
