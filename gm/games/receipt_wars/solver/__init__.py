"""Works out who will win a fight. `duels`, `melee` and what they use need numpy, so they load when first asked."""
