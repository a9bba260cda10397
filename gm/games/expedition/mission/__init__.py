"""One team, one task: E1 to E9."""
