"""Powers over accounts, which touch every topic below this one."""
