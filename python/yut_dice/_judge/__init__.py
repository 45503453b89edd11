"""Building and running users' programs, and saying what is wrong with them."""
