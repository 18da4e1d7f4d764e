"""What finished games add up to: boards, statistics and achievements."""
