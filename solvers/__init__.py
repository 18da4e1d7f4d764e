"""The scripts that make the files in dicehall/games/data."""
