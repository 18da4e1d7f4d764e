"""The games that ship beside the classic two. Each uses the public kit alone, as yours would."""
