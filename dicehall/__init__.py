"""All that Python users import."""
