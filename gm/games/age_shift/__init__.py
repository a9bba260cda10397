"""Age-Shift: win back your stolen years, and be the oldest when the bank runs dry."""
