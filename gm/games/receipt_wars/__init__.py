"""Receipt Wars: shop receipts fight, and coins are the only dice."""
