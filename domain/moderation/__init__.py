"""Reports, and what admins can see and do."""
