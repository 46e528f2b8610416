"""Record deals and tables of figures, as data with their credits. `make data` computes what is computed."""
