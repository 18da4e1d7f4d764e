"""Taking a member, a club or an account out of every feature that holds something of it."""
