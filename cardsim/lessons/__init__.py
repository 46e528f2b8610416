"""Lessons are Markdown files in `content`. Their figures are worked out by the engines when they are shown."""
