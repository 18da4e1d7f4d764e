"""HTTP plumbing: what every route stands on."""
