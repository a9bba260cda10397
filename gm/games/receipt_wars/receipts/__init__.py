"""From whatever a player brings to a fighter's three numbers."""
