"""Games from lobby to settlement, whatever their kind."""
