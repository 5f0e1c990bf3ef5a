"""Two well-known ways of fighting, cut to the bone, to measure the two systems against."""
