"""The Python functions that need more than the tracer, and their results as a notebook shows them."""
