"""Reports, and what admins did."""
