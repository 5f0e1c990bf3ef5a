"""`python -m bench` measures the site and the solvers, and prints Markdown tables."""
