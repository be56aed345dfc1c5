"""HTTP plumbing: routes, errors, and who may connect."""
