"""Reads the three numbers of R1 and R2 from a receipt, by its layout and its vocabulary."""
