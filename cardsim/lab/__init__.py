"""Many games at once. Big work is a sum of seeded chunks, so no result depends on who played which."""
