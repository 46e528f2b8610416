"""Plotly figures from results, as plain JSON: Plotly's own classes would cost more than playing the game."""
