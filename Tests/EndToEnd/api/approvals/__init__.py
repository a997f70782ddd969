"""Strong approval: devices, codes, the grid card and the policy."""
