"""Tables and transactions; the only package that tells SQLite from PostgreSQL."""
