"""Small types and tools that every game shares."""
