"""What a serving process runs on: jobs, messages and limits on work."""
