"""Benchmarks. Run one as `.venv/bin/python -m benchmarks.NAME`; docs/performance.md has their figures."""
