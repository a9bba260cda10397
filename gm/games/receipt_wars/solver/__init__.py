"""Works out who will win Receipt Wars. It imports numpy, so nothing loads it before it is needed."""
