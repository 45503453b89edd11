"""What is linked into a watched copy, to write its log."""
